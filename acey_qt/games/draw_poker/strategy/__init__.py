"""Computer players, the coach's estimate and the review for draw poker."""
