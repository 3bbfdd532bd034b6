"""The rules of blinds, rounds of bets, pots and the showdown, and their records."""
