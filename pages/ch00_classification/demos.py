"""Sorting mail with a straight line."""

from pages.ch00_classification import fresh_mail, random_boundary
from pages.ch00_classification.first_pictures import FIRST_PICTURES

DEMOS = [random_boundary.DEMO, fresh_mail.DEMO, *FIRST_PICTURES]
