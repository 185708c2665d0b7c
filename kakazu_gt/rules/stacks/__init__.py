"""Where real counters can go and what they can do, among all the others on the map."""
