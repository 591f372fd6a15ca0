"""The ideas of the chapters, each in the lesson's own words. The solver needs none of them."""
