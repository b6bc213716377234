"""A fight, turn by turn."""
