"""The parts of the Roster and Builder pages that are the same in every game."""
