"""Sending actions to the game, and asking what they leave open. Every mode acts through this."""
