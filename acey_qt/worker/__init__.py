"""Running slow work in another process."""
