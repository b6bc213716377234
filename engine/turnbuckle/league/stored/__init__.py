"""Each kind of fact, as it is saved. A change here is a change of the stored format."""
