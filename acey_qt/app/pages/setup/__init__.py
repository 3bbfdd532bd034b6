"""The first page, on which a game is set up."""
