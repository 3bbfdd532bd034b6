"""What every game's table is made of: felt, seats, cards, chips, log and animation."""
