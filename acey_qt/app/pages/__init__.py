"""The pages of the main window, and the dialogs that belong to them."""
