"""The felt and the controls of a poker game."""
