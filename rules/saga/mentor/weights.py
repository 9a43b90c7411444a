"""The weights of class fit and coherence, as `python -m benchmarks.saga.fit` prints them."""

from rules.saga.terms import Kind

FITTED_KINDS: tuple[Kind, ...] = ("feat", "talent", "skill", "power")
"""The columns. Techniques and secrets use the last."""

CLASS_FIT = {
    "base": (1.469, 0.98, 1.002, 1.155),
    "used in class": (-0.16, 0.144, 0.098, -0.179),
    "used at all": (-0.14, -0.252, -0.082, -0.053),
    "never used": (-0.273, 0.022, 0.0, 0.225),
    "offered by class": (-0.005, -0.641, -0.122, 0.0),
    "offered by prestige": (0.0, 0.202, 0.0, 0.0),
    "talent to spare": (0.0, 0.328, 0.0, 0.0),
    "force tree": (0.0, -0.481, 0.0, 0.0),
    "class theme": (-0.127, -0.152, 0.042, 0.154),
}
COHERENCE = {
    "base": (-1.809, -0.995, -1.815, -1.932),
    "predicted": (0.932, 0.908, 1.027, 0.887),
    "predicted, logged": (0.123, 0.282, 0.313, 0.434),
    "used by the alike": (0.987, 0.535, 0.678, 0.769),
    "theme": (0.333, 0.375, 0.481, 0.072),
    "no theme": (0.098, 0.039, 0.243, 0.0),
    "builds on": (0.166, 0.051, 0.0, 0.0),
    "known combination": (0.083, -0.037, -0.123, 0.156),
    "same tree": (-0.002, 0.14, 0.0, 0.0),
    "trained skill": (0.165, -0.011, 0.0, 0.0),
    "idle": (-0.139, -0.167, 0.0, 0.0),
    "modifier": (0.072, 0.163, 0.103, 0.0),
    "earned": (-0.095, -0.394, 0.0, 0.0),
    "clauses": (0.274, 0.366, 0.0, 0.0),
    "species": (0.454, 0.0, 0.0, 0.0),
    "asks the GM": (-0.275, -0.301, 0.0, 0.0),
    "staple": (-0.625, -0.625, -0.625, -0.625),
}
