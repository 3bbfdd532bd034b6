"""The program's start-up, main window, menus, routing and error reports."""
