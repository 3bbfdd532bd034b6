"""The five-card duel in the window."""
