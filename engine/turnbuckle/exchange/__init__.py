"""Getting a league’s records in from other places, and out to its players."""
