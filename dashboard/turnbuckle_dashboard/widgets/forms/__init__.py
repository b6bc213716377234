"""Inputs that keep what is typed in them, and inputs drawn from a model's fields."""
