"""Reading YAML as people type it, and finding the folders that files are in."""
