"""What stands in each Location, who is watching it, and what would come to light there."""
