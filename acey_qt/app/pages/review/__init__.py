"""The pages that review a game and let the player try a decision again."""
