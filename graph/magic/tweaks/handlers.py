"""A tweak itself goes through the workshop, so it has no handler."""

from graph.game import Handler
from graph.magic.tweaks.comparing import compare
from graph.magic.tweaks.requests import CompareDecks, RestoreDeck
from graph.magic.tweaks.restoring import restore
from graph.requests import Request

HANDLERS: dict[type[Request], Handler] = {CompareDecks: compare, RestoreDeck: restore}
