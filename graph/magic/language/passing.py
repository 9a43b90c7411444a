"""Wishes for a new deck that stand in a remark: “4 Opt, obviously”, “He mills. I want to try that”."""

from collections.abc import Collection, Iterator

from graph.language.clauses import Clause
from graph.language.examples import REMARK
from graph.language.grammar import Phrase
from graph.language.tokens import Token
from graph.magic.language.phrases import GUESS
from graph.magic.language.pieces import Piece, made
from graph.magic.language.wishes import Wish, themes_in


def cards_in_passing(clause: Clause) -> Iterator[Wish]:
    """Those that are insisted on or pointed at. One that is merely counted is a guess."""
    pointing = _pointing(clause)
    own = {token.names for token in clause.tokens if token.names}
    for remark in _remarks(clause):
        cards = [token for token in remark.tokens if token.named("card") and token.names not in own]
        counts = {
            said.tokens[-1]: int(count.value or count.count or 0)
            for said in remark.peek("copies_said")
            for count in said.all("count")
        }
        is_pointed_at = bool(pointing) and remark.tokens[0].start < pointing[0].start
        if (refused := remark.peek("none_of")) and not is_pointed_at:
            clause.confidence *= 1 if refused[0].tokens[0] is remark.tokens[0] else GUESS
            yield from (Wish(made("named", found.tokens[-1:]), "without") for found in refused)
        is_an_afterthought = remark.tokens[0].start > clause.tokens[0].start
        if is_an_afterthought and not refused and _is_unwanted(remark, counts):
            clause.confidence *= GUESS if cards[1:] or (cards and not remark.peek("unobtainable")) else 1
            yield from (Wish(made("named", [card]), "without") for card in cards)
            continue
        if (refused or remark.peek("beaten" if is_an_afterthought else "suffering")) and not is_pointed_at:
            continue
        is_bare = all(token.form != "word" for token in remark.tokens)
        is_sure = bool(
            is_pointed_at or is_bare or remark.peek("insisting") or _is_followed_up(remark, clause)
        )
        lone = [round(t.number) for t in remark.tokens if t.form == "number" and t.number in (2, 3, 4)]
        for card in (card for card in cards if is_sure or is_an_afterthought or card in counts):
            clause.confidence *= 1 if is_sure and not remark.peek("not") else GUESS
            numbers = [token for token in pointing if token.number] if is_pointed_at else []
            count = round(numbers[0].number or 0) if numbers else counts.get(card)
            count = count or (lone[0] if len(lone) == 1 else None)
            yield Wish(made("named", [card]), count=count, marks=numbers)


def _is_unwanted(remark: Clause, counts: Collection[Token]) -> bool:
    return bool(remark.peek("unobtainable") or (remark.peek("not") and not (counts or remark.peek("beaten"))))


def _is_followed_up(remark: Clause, clause: Clause) -> bool:
    """As "I own a Skullclamp" is by "so put that in too"."""
    later = [token for token in clause.tokens if token.start > remark.tokens[-1].start]
    return bool(later) and later[0].text == "so" and bool(Clause(clause.setting, later).peek("it"))


def themes_pointed_at(clause: Clause) -> list[str]:
    """Of several, the last, as a guess. So is a tribe that is only spoken of."""
    pointing = _pointing(clause)
    earlier = [
        remark
        for remark in _remarks(clause)
        if (remark.tokens[0].start < pointing[0].start if pointing else not remark.peek("suffering"))
    ]
    about_colours = any(token.text in ("color", "colors") for token in pointing)
    found = sorted((p for remark in earlier for p in themes_in(remark)), key=lambda p: p.tokens[0].start)
    themes = [p.value for p in found if p.role == "theme" and pointing and not about_colours]
    tribes = (p for p in found if p.role == "tribe" and (pointing or _is_a_deck_of(p, clause)))
    themes = themes or [p.value for p in tribes]
    clause.confidence *= GUESS if len(set(themes)) > 1 or (themes and not pointing) else 1
    return themes[-1:]


def _is_a_deck_of(tribe: Piece, clause: Clause) -> bool:
    """ "Frogs" and "a frog deck" are, but "a frog in my throat" is not."""
    tokens, last = clause.setting.tokens, tribe.tokens[-1]
    return last.text.endswith("s") or any(t.text == "deck" for t in tokens[tokens.index(last) + 1 :][:1])


def colours_in_passing(clause: Clause) -> list[Phrase]:
    """Those that are pointed at or, as a guess, those of any remark that is no complaint."""
    said = [found for r in _remarks(clause) if not r.peek("suffering") for found in r.peek("colors")]
    pointed_at = pointed_back_at(clause, "colors")
    clause.confidence *= GUESS if said and not pointed_at else 1
    return pointed_at or said


def colours_as_afterthought(clause: Clause) -> list[Phrase]:
    """Beside a card, only those that follow the order, and as a guess."""
    later = (r for r in _remarks(clause) if r.tokens[0].start > clause.tokens[0].start)
    said = [found for remark in later if not remark.peek("suffering") for found in remark.peek("colors")]
    clause.confidence *= GUESS if said else 1
    return said[-1:]


def pointed_back_at(clause: Clause, rule: str) -> list[Phrase]:
    """What "in those colours" or "build me one" may mean."""
    pointing = _pointing(clause)
    earlier = [token for token in clause.setting.tokens if pointing and token.start < clause.tokens[0].start]
    return Clause(clause.setting, earlier).peek(rule)


def _pointing(clause: Clause) -> list[Token]:
    found = Clause(clause.setting, clause.tokens).peek("pointing_back")
    return [token for phrase in found for token in phrase.tokens]


def _remarks(clause: Clause) -> Iterator[Clause]:
    """Sentence by sentence."""
    sentences: list[list[Token]] = [[]]
    for token in clause.setting.tokens:
        is_remark = clause.labels.get(token) == REMARK and token not in clause.tokens
        sentences[-1] += [token] * is_remark
        if token.text in ".?" or not is_remark:
            sentences.append([])
    return (Clause(clause.setting, tokens, wording=clause.wording) for tokens in sentences if tokens)
