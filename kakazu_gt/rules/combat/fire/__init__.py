"""Fire on the IFT: who fires, at whom, and with what chance (A7, A9)."""
