"""Five-card draw for two, without betting."""
