"""Looking ahead: exact endgames, the last draws from the bag, and simulation."""
