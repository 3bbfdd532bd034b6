"""The screen, the controller and the host’s menus of a game in the window."""
