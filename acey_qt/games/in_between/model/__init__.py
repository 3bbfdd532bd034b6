"""The rules, actions, events and view of In-Between."""
