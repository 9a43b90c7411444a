"""What a request for a build asks for and can't have, so that the reply can say so."""

import re
from collections.abc import Iterator

from graph.capsules.reading.wishes import ADDING, REMOVING, styles_in
from graph.reading.words import PLEASE
from knowledge.capsules.lexicon import Scan

OPPOSING = re.compile(
    r"\b(?:vs|versus|against|(?:to|that|which|can) (?:beats?|counters?|AI\d+(?= FIGHTER)))\b"
)
"""What follows is the opponent. "Counters" is also a strategy's name, and is scanned as one."""

LONGEST_NAME = 4  # words
_JOINT = re.compile(r" (,|and|with|without|no|including|include|using|(?<=team )of|(?<=squad )of) ")
_ORDINARY = re.compile(
    rf"\b(?:{ADDING}|{REMOVING}|\d\w*|an?|the|my|our|his|her|their|i|im|we|you|u|me|us|he|hes|she|it|its|they"
    r"|them|this|that|is|are|be|in|on|to|for|as|at|of|or|if|so|but|only|just|all|any\w*|some\w*|every\w*|no\w*"
    r"|what\w*|who\w*|best|good|great|max\w*|lots|cap\w*|potaras?|items?|ai|builds?|teams?|fighters?|test\w*"
    r"|lead\w*|anchor\w*|reserve|solo|singles|legal|rules?|league|limits?|restrictions?|preferences?|ideas?"
    rf"|dup\w+|synerg\w+|{PLEASE}|thanks|thx|ty|cheers|lol|bro|man|dude|ok|okay|asap|then|export|yaml"
    r"|friends|co|one|two|three|four|five)\b"
)
_EACH = re.compile(r"\bat least \d+ ?(?:caps|capsules|slots|cost|points?|pts|stars?)\b|\bexactly \d")


def leftovers(scan: Scan, own: str) -> Iterator[str]:
    """`own` is the part of the skeleton that is about the coach's own side."""
    for name in _unknown_names(own):
        yield f"I know no fighter or capsule called “{name}”, so I ignored it."
    if scan.of("fighter", scan.skeleton[len(own) :]):
        yield "The estimates don't say who counters whom, so this is the best against any opponent."
    if _EACH.search(own):
        yield "I take a cost or a number of capsules only as an upper limit."


def is_namelike(words: str) -> bool:
    short = words.islower() and len(words.split()) <= LONGEST_NAME
    return short and not (_ORDINARY.search(words) or styles_in(words))


def _unknown_names(words: str) -> Iterator[str]:
    """Words that stand where a name would: after "with", or in a list of names."""
    pieces = _JOINT.split(words)
    for place in range(2, len(pieces), 2):
        before, joint, piece = pieces[place - 2 : place + 1]
        following = "".join(pieces[place + 2 : place + 3])
        in_list = re.search(r"(?:FIGHTER|CAPSULE)\d+$", before) and (
            joint == "and" or following[:1].isupper() or before.isupper()
        )
        if is_namelike(piece) and (in_list or joint not in (",", "and")):
            yield piece
