"""What comes of an attack on the IFT: checks, losses and Heat of Battle (A7.3, A10, A15)."""
