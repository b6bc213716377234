"""Turnbuckle: referee and record keeper for wrestling role-play leagues."""
