"""The frame of the program: start-up, the main window, its menus, routing and errors."""
