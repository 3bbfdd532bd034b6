"""The review of one game, and trying a decision again."""
