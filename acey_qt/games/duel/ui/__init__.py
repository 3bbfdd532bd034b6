"""The widgets of the five-card duel."""
