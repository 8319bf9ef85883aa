"""Playing: a round, a run of rounds, and a player's sitting."""
