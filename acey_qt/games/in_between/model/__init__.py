"""The rules of In-Between, and their records."""
