"""A seat's view in; numbers or an action out. Nothing here sees the deck or a hidden hand."""
