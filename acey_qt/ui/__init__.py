"""The window: pages, the shared table, and one folder for each game."""
