"""A conflict, simple or extended."""
