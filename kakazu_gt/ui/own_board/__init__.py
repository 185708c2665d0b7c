"""The player's own board, laid over our terrain."""
