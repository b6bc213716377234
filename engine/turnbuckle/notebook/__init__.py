"""The library as a notebook uses it. Its public names are those that `turnbuckle` exports."""
