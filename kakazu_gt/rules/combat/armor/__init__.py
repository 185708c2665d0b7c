"""Vehicles in combat: their crews, and what harms them."""
