"""The pages of the main window, and its two forms."""
