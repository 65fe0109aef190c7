"""Instances by the name of their model."""

from collections import Counter

from reforestation.frame import MODEL
from reforestation.scene.pieces import model_name


def models_in(rows):
    return Counter(map(model_name, rows[:, MODEL]))


def by_model(rows):
    return [(model_name(n), rows[rows[:, MODEL] == n]) for n in sorted(set(rows[:, MODEL]))]
