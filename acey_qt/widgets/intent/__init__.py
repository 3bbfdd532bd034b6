"""The mechanism that keeps every game's controls from making moves the player did not mean."""
