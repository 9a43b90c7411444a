from collections import defaultdict

FITTED_KINDS = ("feat", "talent", "skill", "power")
CLASS_FIT = defaultdict(lambda: (0.1,) * 4)
COHERENCE = CLASS_FIT
