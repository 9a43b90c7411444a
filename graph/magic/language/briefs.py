"""What is wished of a new deck, or of the commanders to lead one, as a request's fields."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise, takewhile
from typing import Any

from graph.language.clauses import Clause
from graph.language.examples import REMARK
from graph.language.tokens import UNKNOWN
from graph.magic.language import phrases
from graph.magic.language.edits import edit
from graph.magic.language.passing import (
    cards_in_passing,
    colours_as_afterthought,
    colours_in_passing,
    pointed_back_at,
    themes_pointed_at,
)
from graph.magic.language.phrases import GUESS, UNLIKELY, card_of, colours_of, figure_of, rivals_in
from graph.magic.language.pieces import Piece, described, made, pieces
from graph.magic.language.wishes import Wish, card_wished, deeds_in, themes_in, wishes_in
from graph.magic.requests import BuildDeck, Quota, SuggestCommanders
from graph.requests import Ref, Request
from rules.magic.cards.colours import in_order
from rules.magic.cards.filter import CardFilter
from rules.magic.decks.commanders import can_pair, has_commander_type, is_background
from rules.magic.decks.formats import FORMATS, Format

SETTINGS: dict[str, tuple[str, object]] = {
    "no_combos": ("no_combos", True), "best": ("best", True), "sideboard": ("sideboard", True),
    "no_sideboard": ("sideboard", False),
}  # fmt: skip
FIGURES = {"budget": float("inf"), "lands": 99, "bracket": 5, "threshold": 1, "tries": 10}
"""The fields that take a number, and the most that each can be."""
ONLY = {"basics": "t:land -t:basic", "no_rares": "r>=rare", "commons": "r>=uncommon"}
BRACKETS = {"casual": 2, "strong": 4, "cedh": 5}
CHEAP = {True: 75, False: 50}  # dollars that "on a budget" means, with a commander and without
MOST_QUOTAS = 10


def build(clause: Clause) -> Iterator[Request]:
    given, question = clause.setting.given, clause.turn.memory.question
    nouns = {token for phrase in clause.peek("this_deck") for token in phrase.tokens}
    is_new = any(nouns.isdisjoint(phrase.tokens) for phrase in clause.peek("anew"))
    if question and not is_new and isinstance(asked := question.choices[0].request, BuildDeck):
        given = given or asked.but(format=None)  # "Which format?" may be answered with more wishes
    own = given if isinstance(given, BuildDeck) else BuildDeck()
    tweak = replace(clause, claimed=set(clause.claimed))
    read = Brief(clause, own).read()
    likely = 1 if is_new or own is given else _without_the_word(read, clause)
    if likely == UNLIKELY and phrases.deck_of(Ref(), clause) and (changes := [*edit(tweak)]):
        clause.claimed, clause.confidence = tweak.claimed, tweak.confidence
        yield from changes
        return
    clause.confidence *= likely
    fields = {name: value for name, value in own if value != BuildDeck.model_fields[name].default}
    yield read.filled(fields | {"include": read.include | own.include, "avoid": read.avoid + own.avoid})


def _without_the_word(read: BuildDeck, clause: Clause) -> float:
    """Where no deck is asked for, one who has a deck must wish two things that no tweak would."""
    played = read.format or read.other_format
    signs = (played, read.commanders, read.colours, read.theme, read.archetype, read.include and played)
    if "search" in clause.labels.values():
        return UNLIKELY  # "…which are there? Show me for Pioneer"
    deck = phrases.deck_of(Ref(), clause)
    is_of_the_deck = deck and not read.commanders and any(name in deck.cards for name in read.include)
    if (
        Clause(clause.setting, clause.tokens).peek("no_new_deck")
        or is_of_the_deck
        or not (read.like or any(signs))
    ):
        return UNLIKELY
    return GUESS if sum(map(bool, signs)) == 1 and deck else 1


def commanders(clause: Clause) -> Iterator[Request]:
    read = Brief(clause, BuildDeck()).read()
    yield SuggestCommanders(
        theme=read.theme or read.strategy or read.archetype,
        format=read.format if read.format and FORMATS[read.format].has_commander else None,
        include=(*read.commanders, *read.include),
        **read.model_dump(include={"colours", "not_colours", "budget", "bracket"}),
    )


def _is_the_size(piece: Piece, before: Piece) -> bool:
    """A "control 75" is a deck with its sideboard, but "for 75" may be a price."""
    return [token.text for token in piece.tokens] == ["75"] and before.role not in ("stance", "comma")


class Brief:
    def __init__(self, clause: Clause, given: BuildDeck) -> None:
        self._clause, self._remarks, self._given = clause, clause.labelled(REMARK), given
        self._fields: dict[str, Any] = {"other_format": phrases.other_format(clause)}
        self._lists: defaultdict[str, list[Any]] = defaultdict(list)

    def read(self) -> BuildDeck:
        clause, lists = self._clause, self._lists
        self._rival_and_name()
        clause.claim(phrase.tokens[0] for phrase in clause.peek("further_deck"))
        found = pieces(clause, "wish", given=[*themes_in(clause), *deeds_in(clause)])
        clause.claim(token for piece in found if self._setting(piece) for token in piece.tokens)
        sizes = [size for before, size in pairwise([made("", ()), *found]) if _is_the_size(size, before)]
        clause.claim(token for size in sizes for token in size.tokens)
        wishes = wishes_in([piece for piece in found if piece not in sizes])
        cards = [wish for wish in wishes if wish.piece.role in ("named", "pointer")]
        for wish in wishes:
            if wish not in cards and self._take(wish):
                counts = wish.piece.role in ("kind", "theme", "tribe", "style")
                clause.claim(token for token in wish.marks if counts or token.number in (None, 1))
                clause.claim(token for token in wish.piece.tokens if token not in wish.piece.unread)
        self._said_in_passing()
        for named in pointed_back_at(clause, "meta_deck")[-1:] if not cards else ():
            self._set("like", named.name("deck"))
        if "like" not in self._fields:
            cards += [*self._liked_in_passing(cards), *cards_in_passing(clause)]
        is_of_cards = any(wish.piece.role == "named" for wish in cards)
        is_led = any(wish.piece.tokens[0].text in ("him", "her") for wish in cards)
        if not (is_of_cards or is_led or lists["theme"] or lists["strategy"] or "like" in self._fields):
            lists["theme"] = themes_pointed_at(clause)
        if not (lists["colours"] or lists["not_colours"] or is_of_cards or "against" in self._fields):
            lists["not_colours"] = [colours_of(found) for found in self._remarks.peek("not_in_colour")]
            lists["colours"] = [colours_of(found) for found in colours_in_passing(clause)[-1:]]
            clause.confidence *= GUESS if lists["not_colours"] else 1
        elif not lists["colours"] and (earlier := pointed_back_at(clause, "colors")):
            lists["colours"] = [colours_of(earlier[-1])]
        elif not (lists["colours"] or lists["not_colours"]):
            lists["colours"] = [colours_of(found) for found in colours_as_afterthought(clause)]
        self._cards(cards)
        self._the_rest()
        return BuildDeck().filled(
            self._fields
            | {key: tuple(dict.fromkeys(lists[key]))[:MOST_QUOTAS] for key in ("without", "quotas")}
            | {
                "theme": " ".join(dict.fromkeys(lists["theme"])) or None,
                "strategy": " ".join(lists["strategy"]),
            }
            | {"colours": in_order(lists["colours"]) if lists["colours"] else None, "avoid": lists["avoid"]}
            | {"not_colours": in_order(lists["not_colours"])}
        )

    @property
    def _rules(self) -> Format:
        return FORMATS[self._given.format or self._fields.get("format") or "commander"]

    def _add(self, key: str, value: object) -> bool:
        self._lists[key].append(value)
        return True

    def _set(self, key: str, value: object) -> bool:
        """A second, different value stays unread."""
        return bool(self._fields.setdefault(key, value) == value)

    def _rival_and_name(self) -> None:
        clause = self._clause
        for mark in (*clause.peek("beating"), *self._remarks.peek("out_to_beat")):
            after = clause.after(mark.tokens[-1])[:2] if mark.rule == "beating" else []
            found = [rival for rival in rivals_in(clause) if rival[1][0] in after]
            for name, run in (found or rivals_in(self._remarks))[:1]:
                clause.claim([*mark.tokens, *run] if self._set("against", name) else ())
        for mark in clause.peek("called")[:1]:
            name_words = [*takewhile(lambda token: token.form != "mark", clause.after(mark.tokens[-1]))]
            if name_words and not name_words[0].named("card"):
                self._fields["name"] = clause.quote(name_words).strip('"“”')

    def _setting(self, piece: Piece) -> bool:
        key, number = piece.value if piece.role == "special" else piece.role, figure_of(piece.phrase)
        self._add("leanings", "cedh" if piece.tokens[0].text == "cedh" else key)
        if key in FIGURES:
            return number <= FIGURES[key] and self._set(key, number)
        if key in ONLY:
            return self._add("without", CardFilter.parse(ONLY[key]))
        return self._set(*SETTINGS[key]) if key in SETTINGS else key in ("idle", "cheap", *BRACKETS)

    def _take(self, wish: Wish) -> bool:
        piece, refused = wish.piece, wish.stance == "without"
        if piece.role == "colors":
            return self._add("not_colours" if refused else "colours", colours_of(piece.phrase))
        if piece.role == "format":  # in "Brawl, with Etali as commander" the second is none
            if self._fields.get("format") == "commander" and not refused:
                del self._fields["format"]
            is_the_leader = piece.value == "commander" and self._rules.has_commander
            return refused or self._set("format", piece.value) or is_the_leader
        if piece.role == "deck":
            return not refused and self._set("like", piece.phrase.name("deck"))
        if piece.role == "style" and not (refused or wish.count or wish.stance == "plenty"):
            return self._set("archetype", piece.value) or self._add("strategy", piece.value)
        return self._kind(wish)

    def _kind(self, wish: Wish) -> bool:
        """A deck has one tribe and one theme. Any more, and any other kind, is its strategy."""
        piece, counted = wish.piece, (wish.count or 0) > 1
        if piece.role in ("theme", "tribe") and wish.stance != "without" and not counted:
            is_first = self._lists[f"{piece.role}s"] in ([], [piece.value])
            self._lists[f"{piece.role}s"] = self._lists[f"{piece.role}s"] or [piece.value]
            return self._add("theme" if is_first else "strategy", piece.value)
        kind = piece.kind or described(piece.tokens, self._clause).sure
        is_of_cards = any(token.text in ("card", "cards", "each", "anything") for token in piece.tokens)
        if wish.stance == "without" and kind.speaks_of("usd") and not (kind.clauses[1:] or is_of_cards):
            return self._set("budget", figure_of(piece.phrase))  # "don't spend more than $60"
        if wish.stance in ("without", "only"):
            return bool(kind.clauses) and self._add("without", ~kind if wish.stance == "only" else kind)
        if kind.clauses and not piece.unread and (counted or wish.stance == "plenty"):
            return self._add("quotas", Quota(cards=kind, count=min(wish.count or 0, 99) or None))
        is_a_wish = kind.speaks_of("does", "type", "keyword") and (wish.marks or piece.tokens[1:])
        return bool(is_a_wish or kind.meaning) and self._add("strategy", self._clause.quote(piece.tokens))

    def _said_in_passing(self) -> None:
        """What a remark tells and the order doesn't: "I've got $50, and the shop plays Pauper"."""
        fields, remarks = self._fields, self._remarks
        if not (fields.get("format") or self._given.format or fields["other_format"]):
            fields["format"] = phrases.format_in_passing(self._clause)
            fields["other_format"] = "" if fields["format"] else phrases.other_format(remarks)
        if fields.get("format") == "commander" and any(p.value == "brawl" for p in remarks.peek("format")):
            fields["format"] = "brawl"
        if "budget" not in fields and (sums := remarks.peek("budget")):
            fields["budget"] = figure_of(sums[-1])
            is_a_cap = len(sums[-1].tokens) > 1 or not remarks.peek("named")
            self._clause.confidence *= 1 if len(sums) == 1 and is_a_cap else GUESS

    def _liked_in_passing(self, cards: Sequence[Wish]) -> list[Wish]:
        """ "She loves cats. Make her a deck." Nothing is taken that the order speaks of itself."""
        remarks, lists = self._remarks, self._lists
        if any(wish.piece.role == "named" for wish in cards) or "against" in self._fields:
            return []
        liking = [found for found in remarks.peek("liking") if not found.get("not")]
        after = remarks.after(liking[-1].tokens[-1]) if liking else []
        liked = Clause(
            remarks.setting, [*takewhile(lambda t: t.text not in ".?", after)], wording=self._clause.wording
        )
        lists["colours"] = lists["colours"] or [colours_of(found) for found in liked.peek("colors")]
        if not (lists["theme"] or lists["strategy"]):
            lists["theme"] = [piece.value for piece in themes_in(liked) if piece.role == "tribe"][:1]
        leads = bool(remarks.peek("leading"))
        return [
            Wish(made("named", p.tokens), leads=leads)
            for p in (remarks if leads else liked).peek("named")[-1:]
        ]

    def _cards(self, wishes: Sequence[Wish]) -> None:
        clause, rules = self._clause, self._rules
        key, include = self._given.format or self._fields.get("format"), dict[str, int | None]()
        leaders: list[str] = []
        for wish, token in ((w, t) for w in wishes if (t := card_wished(w, clause))):
            name = phrases.likeliest(token, key, clause)
            cards = [card for each in token.named("card") if (card := card_of(each, clause))]
            clause.claim([*wish.marks, *wish.piece.tokens])
            if wish.stance == "without":
                self._add("avoid", name)
                continue
            include[name] = wish.count or include.get(name)
            may_lead = any(has_commander_type(card, rules) or is_background(card) for card in cards)
            may_lead = may_lead or bool(token.named(UNKNOWN) and (wish.leads or key))
            if may_lead and rules.has_commander and (wish.count or 1) == 1 and not self._given.commanders:
                leaders.insert(0 if wish.leads else len(leaders), name)
        names = [name for name in dict.fromkeys(leaders) if name not in self._lists["avoid"]]
        first, second = (card_of(name, clause) for name in [*names, "", ""][:2])
        paired = can_pair(first, second) if first and second else clause.peek("and")
        if names[1:] and not paired and not any(wish.leads for wish in wishes):
            said = [t for wish in wishes for t in wish.piece.tokens]
            if any(t.text == "." and said[0].start < t.start < said[-1].start for t in clause.tokens):
                clause.confidence *= GUESS  # a later sentence may be a change of mind
        self._fields["commanders"] = led = names[: 2 if paired else 1]
        self._fields["include"] = {n: c for n, c in include.items() if n not in (*led, *self._lists["avoid"])}

    def _the_rest(self) -> None:
        clause = self._clause
        for name, run in rivals_in(clause)[:1]:
            clause.claim(
                run if run[0].text not in clause.setting.grammar.words and self._set("like", name) else ()
            )
        levels = [found.count for found in self._remarks.peek("bracket") if found.count in range(1, 6)]
        levels += [BRACKETS[key] for key in self._lists["leanings"] if key in BRACKETS]
        if (
            levels
            and self._rules.key == "commander"
            and (self._fields.get("format") or self._fields["commanders"])
        ):
            self._set("bracket", levels[0])
        if "cheap" in self._lists["leanings"]:
            self._set("budget", CHEAP[self._rules.has_commander])
        clause.claim(
            t for phrase in Clause(clause.setting, clause.tokens).peek("aside") for t in phrase.tokens
        )
        if self._given is clause.setting.given:  # a command's text is a strategy, whatever else it holds
            loose = [t for t in clause.unclaimed if t.form == "word" and t.text not in clause.wording]
            self._lists["strategy"] += [clause.quote([token]) for token in loose]
