"""The widgets of In-Between."""
