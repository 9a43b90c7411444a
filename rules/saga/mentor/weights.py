"""The weights of class fit and coherence, which `python -m benchmarks.saga.fit` fits."""

from rules.saga.terms import Kind

FITTED_KINDS: tuple[Kind, ...] = ("feat", "talent", "skill", "power")
"""The columns. Techniques and secrets use the last."""

CLASS_FIT = {
    "base": (0.176, 0.461, 0.061, 0.11),
    "used by the alike": (0.791, 0.428, 0.542, 0.615),
    "used in class": (-0.141, 0.144, 0.098, -0.179),
    "used at all": (-0.153, -0.252, -0.082, -0.053),
    "never used": (-0.262, 0.022, 0.0, 0.225),
    "offered by class": (-0.004, -0.639, -0.122, 0.0),
    "offered by prestige": (0.0, 0.203, 0.0, 0.0),
    "talent to spare": (0.0, 0.328, 0.0, 0.0),
    "force tree": (0.0, -0.479, 0.0, 0.0),
    "class theme": (-0.12, -0.151, 0.042, 0.154),
}
COHERENCE = {
    "base": (-0.261, -0.396, -0.65, -0.638),
    "predicted": (0.887, 0.905, 1.027, 0.887),
    "predicted, logged": (0.122, 0.282, 0.313, 0.434),
    "theme": (0.342, 0.375, 0.481, 0.072),
    "no theme": (0.107, 0.039, 0.243, 0.0),
    "builds on": (0.149, 0.05, 0.0, 0.0),
    "known combination": (0.112, -0.037, -0.123, 0.156),
    "same tree": (-0.002, 0.14, 0.0, 0.0),
    "trained skill": (0.143, -0.01, 0.0, 0.0),
    "idle": (-0.115, -0.167, 0.0, 0.0),
    "gain": (1.042, 1.042, 1.042, 1.042),
    "modifier": (0.101, 0.163, 0.103, 0.0),
    "earned": (-0.14, -0.393, 0.0, 0.0),
    "clauses": (0.308, 0.367, 0.0, 0.0),
    "species": (0.447, 0.0, 0.0, 0.0),
    "supplement": (0, 0, 0, 0),
    "same supplement": (0, 0, 0, 0),
    "asks the GM": (-0.284, -0.301, 0.0, 0.0),
    "staple": (-0.625, -0.625, -0.625, -0.625),
}
