"""A tweak itself goes through the workshop, so only the comparison has a handler."""

from graph.game import Handler
from graph.magic.tweaks.comparing import compare
from graph.magic.tweaks.requests import CompareDecks
from graph.requests import Request

HANDLERS: dict[type[Request], Handler] = {CompareDecks: compare}
