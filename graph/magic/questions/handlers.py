"""The handler of each question."""

from graph.game import Handler
from graph.magic.questions import advice, contents
from graph.magic.questions.requests import (
    DeckContents,
    DeckPrice,
    KeyCards,
    WhatIf,
    WhatToAdd,
    WhatToCut,
    WhyCard,
)
from graph.requests import Request

HANDLERS: dict[type[Request], Handler] = {
    DeckPrice: contents.price,
    DeckContents: contents.contents,
    WhyCard: advice.why,
    WhatIf: advice.what_if,
    WhatToCut: advice.what_to_cut,
    WhatToAdd: advice.what_to_add,
    KeyCards: advice.key_cards,
}
