"""The rules of draw poker, and their records."""
