"""Who answers each question about mana."""

from graph.game import Handler
from graph.magic.mana.hand import show_hand
from graph.magic.mana.odds import draw_odds
from graph.magic.mana.report import report_mana
from graph.magic.mana.requests import DrawOdds, ManaReport, SampleHand
from graph.requests import Request

HANDLERS: dict[type[Request], Handler] = {ManaReport: report_mana, DrawOdds: draw_odds, SampleHand: show_hand}
