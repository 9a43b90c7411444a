"""Inputs that are nearly right. `FUZZ_EXAMPLES=5000 pytest -k fuzz` tries that many new ones a test."""

import json
import os
from copy import deepcopy

import yaml
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

ODD_TEXT = (
    "", " ", "\n", "\t", "\0", "-", "--", ",", ";", ":", "/", "//", "(", ")", "[", "]", "[[", "]]", "{",
    '"', "'", "%", "$", "?", "*", "\\", "x", "0", "1", "-1", "2", "007", "1.5", "1.2.3", "1,000",
    "1e9", "nan", "inf", "²", "①", "٣", "½", "İ", "ß", "😀", "\u200b", "9" * 25, "9" * 4400,
)  # fmt: skip
"""Python's `int` takes "٣" and refuses "²", though both are digits, and it refuses over 4,300 digits."""
ODD_VALUES = (
    None,
    True,
    0,
    -1,
    2.5,
    99,
    10**30,
    float("nan"),
    float("inf"),
    [],
    {},
    [[]],
    [None],
    {"": None},
)


def fuzz(examples):
    """By default a few examples, the same on every run."""
    asked = int(os.environ.get("FUZZ_EXAMPLES", "0"))
    return settings(
        max_examples=asked or examples, derandomize=not asked, suppress_health_check=list(HealthCheck)
    )


@st.composite
def garbled(draw, texts):
    """One of the texts, with a few words dropped, or swapped for an oddity or a word from another."""
    words = draw(st.sampled_from(texts)).split(" ")
    others = st.sampled_from(sorted({word for text in texts for word in text.split(" ")}))
    oddities = st.sampled_from(ODD_TEXT)
    pieces = others | oddities | st.builds(str.__add__, others, oddities) | st.sampled_from(texts)
    for _ in range(draw(st.integers(1, 4))):
        place = draw(st.integers(0, len(words)))
        words[place : place + draw(st.integers(0, 2))] = draw(st.lists(pieces, max_size=2))
    return " ".join(words)


@st.composite
def mutated(draw, document):
    """The document, with a few values dropped, renamed, or swapped for an oddity or another of its values."""
    document = deepcopy(document)
    for _ in range(draw(st.integers(1, 3))):
        places = list(_places(document))
        if not places:
            break
        (parent, key), (other, other_key) = (places[draw(st.integers(0, len(places) - 1))] for _ in range(2))
        match draw(st.sampled_from(["odd", "odd", "drop", "rename", "borrow", "wrap"])):
            case "drop":
                del parent[key]
            case "rename" if isinstance(parent, dict):
                parent[draw(st.sampled_from([*ODD_TEXT, 1, None, other_key]))] = parent.pop(key)
            case "borrow":
                parent[key] = deepcopy(other[other_key])
            case "wrap":
                parent[key] = [parent[key]]
            case _:
                parent[key] = deepcopy(draw(st.sampled_from(ODD_VALUES) | st.sampled_from(ODD_TEXT)))
    return document


def as_json(document):
    return mutated(document).map(json.dumps)


def as_yaml(document):
    """Broken in its values, or in its text."""
    return mutated(document).map(_dumped) | garbled([_dumped(document)])


def _dumped(document):
    return yaml.dump(document, Dumper=yaml.CSafeDumper, sort_keys=False)


def _places(node):
    keys = list(node) if isinstance(node, dict) else range(len(node)) if isinstance(node, list) else ()
    for key in keys:
        yield node, key
        yield from _places(node[key])
