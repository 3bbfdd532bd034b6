"""A game in the window: its screen, its controller and the host’s menus."""
