"""The parts of the window that only a game needs."""
