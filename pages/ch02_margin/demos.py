"""Measuring the margin, and making it as large as possible."""

from pages.ch02_margin import distance, maximising, scaling, street_angle, width

DEMOS = [street_angle.DEMO, distance.DEMO, *scaling.DEMOS, *width.DEMOS, maximising.DEMO]
