"""DataFrames from a league, and Plotly figures from those frames."""
