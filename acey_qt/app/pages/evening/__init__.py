"""The pages of an evening: between its games, settling up, and past evenings."""
