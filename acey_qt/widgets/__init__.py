"""Widgets that know no game: a kit, its style, and the table."""
