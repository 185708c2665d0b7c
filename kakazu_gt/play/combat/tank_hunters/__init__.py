"""Tank-Hunter and DC Heroes (G1.421-.425)."""
