"""The landing on Gavutu-Tanambogo: craft, the shore, naval fire and the status card (G12 to G14)."""
