"""Swapping cards in a hand of five: counting the draws, and rating each choice."""
