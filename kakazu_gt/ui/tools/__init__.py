"""What the mouse does on the map: one file for each tool."""
