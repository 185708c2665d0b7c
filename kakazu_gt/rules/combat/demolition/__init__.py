"""The FT and the DC: who may use them, and the attacks that they make (A22, A23)."""
