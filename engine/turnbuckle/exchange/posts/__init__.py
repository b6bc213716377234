"""Play by post: what goes out to a thread, and what comes back from it."""
