"""JSON and YAML from users, read within the limits."""

import json
import re
from typing import Any

import yaml

from knowledge import limits
from knowledge.typed_yaml import readings
from rules.errors import BadInput, Refusal
from rules.wording import clipped

YAML_ADVICE = (
    "Write each line as “name: value” or “- item”, indent it like its neighbours, close every quote and "
    "bracket, and put quotes round a value that holds a colon."
)


def read_json(text: str, name: str) -> Any:
    if sum(map(text.count, ",[{")) > limits.JSON_VALUES:  # counted before anything is built
        raise Refusal(f"{name} holds more than {limits.JSON_VALUES:,} values. Send it in parts.")
    try:
        # Other threads get a turn at each call of a hook. With none, a large file holds them all up.
        value = json.loads(text, object_hook=lambda mapping: mapping)
    except RecursionError:
        raise _too_deep(name) from None
    except json.JSONDecodeError as error:
        raise BadInput(
            f"{name} is not valid JSON, on line {error.lineno}: {error.msg.removesuffix(' at')}."
        ) from error
    except ValueError as error:
        raise BadInput(f"{name} holds a number that is too long.") from error
    _check_nesting(value, name)
    return value


def read_yaml(text: str, name: str) -> Any:
    """As people type and paste it: with tabs, no-break spaces, curly quotes or a code fence."""
    if len(text) > limits.YAML_BYTES:
        raise Refusal(f"{name} is over the limit of {limits.YAML_BYTES // 1024:,} KiB for YAML.")
    faults = []
    for reading in dict.fromkeys(readings(text)):
        try:
            return _load_yaml(reading, name)
        except BadInput as fault:
            faults.append(fault)
    raise faults[0]


def _load_yaml(text: str, name: str) -> Any:
    try:
        _check_events(text, name)
        return yaml.load(text, Loader=yaml.CSafeLoader)
    except yaml.MarkedYAMLError as error:
        if "nesting" in str(error.problem):  # the scanner looks ahead, and has a limit of its own
            raise _too_deep(name) from error
        raise BadInput(f"{name} is not valid YAML{_where(error, text)}. {YAML_ADVICE}") from error
    except (yaml.YAMLError, ValueError, LookupError, AttributeError) as error:  # as from `!!bool maybe`
        raise BadInput(f"{name} is not valid YAML: it holds a value that can't be read ({error}).") from error


def _where(error: yaml.MarkedYAMLError, text: str) -> str:
    """The parser stops where it can't go on, but a quote or bracket was left open before that."""
    left_open = re.search("flow|quoted|simple key", error.context or "")
    if not (mark := error.context_mark if left_open else error.problem_mark):
        return ""
    line = "".join(text.split("\n")[mark.line : mark.line + 1]).strip()
    return f" on line {mark.line + 1}" + (f", “{clipped(line, 60)}”" if line else "")


def _check_events(text: str, name: str) -> None:
    """Measure the document, aliases expanded, before anything is built from it."""
    nodes = 0
    sizes: dict[str | None, int] = {}
    opened: list[tuple[str | None, int]] = []
    for event in yaml.parse(text, Loader=yaml.CSafeLoader):
        if isinstance(event, yaml.CollectionStartEvent):
            opened.append((event.anchor, nodes))
            sizes[event.anchor] = limits.YAML_NODES  # an alias inside its own anchor never ends
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, start = opened.pop()
            sizes[anchor] = nodes - start
        nodes += sizes.get(event.anchor, 1) if isinstance(event, yaml.AliasEvent) else 1
        if len(opened) > limits.NESTING:
            raise _too_deep(name)
        if nodes > limits.YAML_NODES:
            raise Refusal(f"{name} holds more than {limits.YAML_NODES:,} values, counting its aliases.")


def _check_nesting(value: Any, name: str) -> None:
    level = [value]
    for _ in range(limits.NESTING + 1):
        nested = [node for node in level if isinstance(node, dict | list)]
        if not nested:
            return
        level = [child for node in nested for child in (node.values() if isinstance(node, dict) else node)]
    raise _too_deep(name)


def _too_deep(name: str) -> Refusal:
    return Refusal(f"{name} is nested more than {limits.NESTING} levels deep.")
