"""The desktop program: start-up, the window, its menus and its pages."""
