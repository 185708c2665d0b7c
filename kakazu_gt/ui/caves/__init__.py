"""Siting caves and tunnels, and the secret defence."""
