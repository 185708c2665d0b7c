"""Vehicles in combat: their crews, their own fire, and what harms them."""
