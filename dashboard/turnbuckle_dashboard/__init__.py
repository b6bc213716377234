"""The Streamlit app. It lays out what the engine works out, and holds no rule of any game."""
