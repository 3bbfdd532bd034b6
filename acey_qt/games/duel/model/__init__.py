"""The rules of five-card draw, and their records."""
