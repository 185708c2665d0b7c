"""Designing a scenario: its zones, its limits, room in its craft, and the designer's aids."""
