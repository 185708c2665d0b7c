"""Combat: the actions that begin it, and the tasks that carry it through to its results."""
