"""The folds that a booker reads: who has met whom, how hot each feud is, and what to book next."""
