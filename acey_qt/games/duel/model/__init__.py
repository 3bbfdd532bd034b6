"""The rules of the five-card duel, and their records."""
