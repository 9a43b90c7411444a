"""Who may change a server's league."""

from collections.abc import Callable

from graph.organisers import is_organiser
from graph.turn import Turn
from knowledge.capsules.servers import SETUP, Overlay
from knowledge.store.documents import Scope
from rules.errors import Refusal


def require_manager(turn: Turn) -> None:
    if not turn.actor.server:
        raise Refusal("A league's data and rules belong to a server. Here you have the public league's.")
    if not is_organiser(turn):
        raise Refusal(
            "Only members with Manage Server, or the league role from /setup, can change the league."
        )


def change_overlay(turn: Turn, edit: Callable[[Overlay], Overlay]) -> None:
    require_manager(turn)
    turn.store.documents.change(SETUP, Scope(turn.actor.server), edit)
