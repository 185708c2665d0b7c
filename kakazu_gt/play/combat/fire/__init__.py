"""Infantry's attacks on the IFT, and the markers that they leave (A7)."""
