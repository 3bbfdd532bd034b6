"""The rules, actions, events and view of the five-card duel."""
