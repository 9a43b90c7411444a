"""What a judge says of a deck or a build."""

from rules.model import Frozen


class Verdict(Frozen):
    """Scores run from 0 to 1. A build passes when it is legal, sound and reaches the threshold."""

    overall: float
    scores: dict[str, float] = {}
    faults: tuple[str, ...] = ()
    """Broken rules."""
    issues: tuple[str, ...] = ()
    suggestions: tuple[str, ...] = ()
    sound: bool = True
    """False when one score is so low that the others can't make up for it."""

    @property
    def legal(self) -> bool:
        return not self.faults

    def passes(self, threshold: float) -> bool:
        return self.legal and self.sound and self.overall >= threshold

    @property
    def rank(self) -> tuple[bool, bool, float]:
        """Sorts verdicts from worst to best."""
        return self.legal, self.sound, self.overall
