"""Odds, computer players and review for the five-card duel."""
