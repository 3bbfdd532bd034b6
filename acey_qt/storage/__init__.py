"""Saved games, settings and statistics, in one SQLite file. docs/saves.md has the format."""
