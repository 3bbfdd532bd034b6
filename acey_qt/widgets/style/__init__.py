"""Colours, preferences and zoom."""
