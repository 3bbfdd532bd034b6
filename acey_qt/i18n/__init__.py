"""Translation, locales, and how amounts are written and read."""
