"""The parts of every game's table: felt, seats, cards, chips, log and animation."""
