"""Real measurements that ship with the course. The README beside this file gives their credit."""

import csv
import io
from collections.abc import Sequence
from importlib.resources import files

import numpy as np

from svm_core.arrays import Floats, Indices

SPECIES = ("Adelie", "Chinstrap", "Gentoo")
MEASUREMENTS = {
    "bill_length_mm": "bill length (mm)",
    "bill_depth_mm": "bill depth (mm)",
    "flipper_length_mm": "flipper length (mm)",
    "body_mass_g": "body mass (g)",
}


def penguins_csv() -> bytes:
    """The file as published, with its missing values and its columns of text."""
    return files(__package__).joinpath("penguins.csv").read_bytes()


def penguins(
    features: Sequence[str] = tuple(MEASUREMENTS), species: Sequence[str] = SPECIES
) -> tuple[Floats, Indices]:
    """X and y, where y is a position in `species`. Two birds were not measured and are left out."""
    birds = [
        bird
        for bird in csv.DictReader(io.StringIO(penguins_csv().decode()))
        if bird["species"] in species and all(bird[feature] != "NA" for feature in features)
    ]
    X = np.array([[float(bird[feature]) for feature in features] for bird in birds])
    return X, np.array([species.index(bird["species"]) for bird in birds], dtype=np.intp)
