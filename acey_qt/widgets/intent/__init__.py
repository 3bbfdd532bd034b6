"""One mechanism, under every game's controls, against moves that the player did not mean."""
