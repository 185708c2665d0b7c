"""The benchmark of how long the window is deaf."""
