"""The cards, the players and the rules. Only `console` touches Qt, and nothing does I/O."""
