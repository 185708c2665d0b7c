"""The sequence of play: phases, Assault Periods, what is due in them, and the end of the game."""
