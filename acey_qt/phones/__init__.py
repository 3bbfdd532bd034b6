"""Phones as seats: the server, who is let in, and what they are sent."""
