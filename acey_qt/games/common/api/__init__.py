"""What a game provides to the rest of the program: its definition, moves, words and help."""
