"""The referee: the rules of a match, in the rulebook's order."""
