"""What several games use, and what each must provide. It imports no game."""
