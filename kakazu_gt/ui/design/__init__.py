"""The scenario designer's desk."""
