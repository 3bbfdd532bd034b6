"""Odds, computer players and review for In-Between."""
