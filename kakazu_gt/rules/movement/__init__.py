"""Movement. `Referee` rules on each step; routes, reach, panel and commands all go through it."""
