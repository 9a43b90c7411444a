"""From what a player typed to one catalogue name, or to a question."""

from collections.abc import Callable

from graph.reply import Unclear
from graph.requests import Request
from knowledge.names import Ambiguous, Found, Names
from rules.errors import BadInput
from rules.wording import clipped


def resolve(names: Names, typed: str, what: str, retry: Callable[[str], Request]) -> str:
    """The name that was meant. `retry` makes the same request with a choice in place of what was typed."""
    lookup = names.lookup(typed)
    if isinstance(lookup, Found):
        return lookup.name
    quoted = f"“{clipped(typed, 80)}”"
    if isinstance(lookup, Ambiguous):
        raise Unclear(
            f"Which {what} do you mean by {quoted}?", [(name, retry(name)) for name in lookup.choices]
        )
    if lookup.near:
        raise Unclear(
            f"I know no {what} called {quoted}. Is it one of these?", [(n, retry(n)) for n in lookup.near]
        )
    raise BadInput(f"I know no {what} called {quoted}.")
