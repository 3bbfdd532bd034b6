"""Odds, computer players and review for five-card draw."""
