"""Designing a scenario: zones, and two aids."""
