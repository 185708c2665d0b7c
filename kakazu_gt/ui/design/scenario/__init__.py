"""Design's forms for a scenario: its story, its two sides and its Victory Conditions."""
