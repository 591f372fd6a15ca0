"""A boundary as a formula."""

from pages.ch01_hyperplanes import hyperplane, normal, rescaling, shapes

DEMOS = [hyperplane.DEMO, *normal.DEMOS, *shapes.DEMOS, rescaling.DEMO]
