"""Reading and saving maps, games, scenarios, actions and history."""
