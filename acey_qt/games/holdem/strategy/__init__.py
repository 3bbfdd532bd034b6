"""Odds, computer players, the coach's estimate and the review for Texas hold'em."""
