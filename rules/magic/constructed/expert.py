"""The expert of the formats with no commander."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from rules.magic.brief import Brief
from rules.magic.card import Card, Pool
from rules.magic.colours import BASIC_LANDS, NAMES, in_order, within
from rules.magic.deck import Deck
from rules.magic.expert import Appraisal, Built
from rules.magic.formats import Format
from rules.magic.legality import copy_limit, faults
from rules.magic.metagame import Metagame
from rules.magic.scoring import Score, card_quality, curve_score, land_score, usual_curve, verdict_of
from rules.verdict import Verdict


@dataclass
class ConstructedExpert:
    format: Format
    pool: Pool
    metagame: Metagame

    def worth(self, card: Card, copy: int = 1) -> float:
        rate = self.metagame.play_rates.get(self.format.key, {}).get(card.name, 0)
        return card_quality(card) / 2 + rate / 2 - copy / 1000

    def ranked(self, colours: str) -> list[Card]:
        legal = (c for c in self.pool.values() if not c.is_land and c.legal_in(self.format.key))
        return sorted((c for c in legal if within(c.identity, colours)), key=self.worth, reverse=True)[:300]

    def build(self, brief: Brief) -> Built:
        colours = brief.colours or in_order(self.pool[name].identity for name in brief.include) or "R"
        cards = Counter(
            {name: count or copy_limit(self.pool[name], self.format) for name, count in brief.include.items()}
        )
        lands = brief.lands or 24
        for card in self.ranked(colours):
            if card.name not in (*cards, *brief.avoid):
                cards[card.name] = min(4, copy_limit(card, self.format), max(0, 60 - lands - cards.total()))
        cards.update(BASIC_LANDS[colours[slot % len(colours)]] for slot in range(60 - cards.total()))
        return Built(deck=Deck(format=self.format.key, cards=dict(+cards), brief=brief), name=NAMES[colours])

    def refine(self, brief: Brief, tries: Sequence[tuple[Built, Verdict]]) -> Built:
        return self.build(brief)

    def judge(self, deck: Deck) -> Verdict:
        spells = deck.spells(self.pool)
        total = max(1, sum(spells.values()))
        scores = {
            "mana_curve": curve_score(spells, usual_curve(self.format)),
            "land_ratio": land_score(deck.size - total, 24),
            "synergy": Score(sum(card_quality(card) * n for card, n in spells.items()) / total),
            "consistency": Score(sum(n for n in spells.values() if n > 1) / total),
        }
        return verdict_of(scores, (fault.text for fault in faults(deck, self.pool)))

    def finish(self, built: Built) -> Built:
        return built

    def appraise(self, deck: Deck) -> Appraisal:
        return _Appraisal(self, in_order(card.colours for card in deck.spells(self.pool)))


@dataclass
class _Appraisal:
    expert: ConstructedExpert
    colours: str

    def worth(self, card: Card, copy: int = 1) -> float:
        return self.expert.worth(card, copy)

    def reason(self, card: Card) -> str:
        return ", ".join(sorted(card.functions)) or card.type_line

    def candidates(self) -> Sequence[Card]:
        return self.expert.ranked(self.colours)
