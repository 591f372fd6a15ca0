"""Choosing and judging a model: folds, scaling, searches, more classes and probabilities."""
