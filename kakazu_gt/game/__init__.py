"""The data of a game: unit types, counters, caves, the log, and what each side can see of them."""
