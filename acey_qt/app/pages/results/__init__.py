"""The page that shows the results of a game."""
