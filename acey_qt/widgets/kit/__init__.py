"""Buttons, fields, layouts, dialogs and charts."""
