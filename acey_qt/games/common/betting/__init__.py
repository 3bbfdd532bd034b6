"""Poker with blinds and bets, for any list of streets: its rules, words, moves and felt."""
