"""Who must rout, and which ways are open (A10.5)."""
