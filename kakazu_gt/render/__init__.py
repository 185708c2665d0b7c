"""Painting onto any QPainter. Qt starts here."""
