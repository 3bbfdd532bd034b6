"""The panel that invites phones."""
