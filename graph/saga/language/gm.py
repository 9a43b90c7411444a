"""Words for the GM's powers."""

from collections.abc import Iterator
from itertools import takewhile

from graph.language.clauses import Clause
from graph.language.game import Builder
from graph.language.tokens import Token
from graph.requests import Request
from graph.saga.campaign import campaign_of, glossary_of
from graph.saga.language.levelling import UNLIKELY, left_out
from graph.saga.language.phrases import OPTIONS, current, kind_of, people, picks, recipients
from graph.saga.language.sheets import edit
from graph.saga.requests import Homebrew, Rule, SetCampaign, Weight
from rules.saga.mentor.archetypes import ARCHETYPES

AFTER_A_NAME = frozenset({"for", "that", "which"})


def grant(clause: Clause) -> Iterator[Request]:
    items, things = (
        glossary_of(clause.turn).items,
        [name for t in clause.tokens for name in t.named("option")],
    )
    if things and all(map(items.exact, things)) and not clause.peek("party"):
        yield from edit(clause)
        return
    everyone = clause.peek("party")
    endings = clause.peek("ending")
    house = bool(clause.find("house") or (clause.peek("pick") and clause.find("everyone_gets")))
    clause.claim(token for found in endings for token in found.tokens)
    lift = bool(endings)
    house |= bool(lift and everyone and _is_a_house_pick(clause))
    clause.claim(token for found in everyone if house for token in found.tokens)
    rules = _for_each(Rule(action="house" if house else "grant", lift=lift), clause)
    clause.find("one_extra")
    kind, names = kind_of(clause), picks(clause, pointing=not clause.peek("kind"))
    if names or kind:
        yield from (rule.but(names=names, kind=kind or "feat") for rule in rules)


def _is_a_house_pick(clause: Clause) -> bool:
    named = {name for token in clause.tokens for name in token.named("option")}
    return any(pick.name in named for pick in campaign_of(clause.turn).house)


def waive(clause: Clause) -> Iterator[Request]:
    rules = _for_each(Rule(action="waive", lift=bool(clause.find("ending"))), clause)
    clause.find_all("waiving")
    # In "waive Dodge for Mobility", the last is the one to be taken.
    wanted, names = clause.peek("for_option"), picks(clause)
    if names := wanted[-1].names(*OPTIONS) if wanted and len(names) > 1 else names:
        yield from (rule.but(names=names) for rule in rules)


def _for_each(rule: Rule, clause: Clause) -> list[Rule]:
    excepting = left_out(clause)
    if clause.find("party"):
        return [rule.but(everyone=rule.action != "house", excepting=excepting)]
    return [rule.but(ref=ref) for ref in recipients(clause)]


def banning(*, lift: bool) -> Builder:
    def ban(clause: Clause) -> Iterator[Request]:
        if clause.peek("house") and _is_a_house_pick(clause):
            yield from grant(clause)
            return
        only = not lift and clause.find("only")
        books = clause.names("book")
        clause.find_all("forbidding")
        clause.find_all("party")
        if lift and clause.find("all_books"):
            yield SetCampaign(books=())
        elif only and books:
            yield SetCampaign(books=books)
        elif names := books + picks(clause, pointing=not books):
            yield Rule(action="ban", names=names, lift=lift)

    return ban


def homebrew(clause: Clause) -> Iterator[Request]:
    """ "Homebrew feat Big Stick: +1 damage with clubs. Requires Strength 15"."""
    if clause.peek("house") and _is_a_house_pick(clause):
        yield from grant(clause)
        return
    heading = clause.find("homebrew_kind")
    if not heading:
        return
    kind = "talent" if "talent" in heading.typed.lower() else "feat"
    lead_in = Clause(
        clause.setting, clause.tokens[: clause.tokens.index(heading.tokens[0])], claimed=clause.claimed
    )
    rest = [t for t in clause.setting.tokens if t.start > heading.tokens[-1].start]
    body = Clause(clause.setting, rest, claimed=clause.claimed)
    body.find("no_needs")
    needs = body.find("needs")
    ends = body.claimed | {
        found.tokens[0] for found in body.peek("in_tree") if found.tokens[-1].text == "tree"
    }
    named = list(takewhile(lambda t: t.form != "mark" and t not in ends and t.text not in AFTER_A_NAME, rest))
    name, after = body.quote(named), rest[len(named) :]
    tree = next((found for found in body.peek("in_tree") if after and found.tokens[0] == after[0]), None)
    body.claim(after[: after.index(tree.tokens[-1]) + 1] if tree else ())
    prerequisites = body.quote(_prerequisites(body.after(needs.tokens[-1]))) if needs else ""
    text = " ".join(f"{sentence}." for sentence in map(body.quote, _runs(body)) if sentence)
    if name:
        clause.confidence *= (
            1 if Clause(clause.setting, clause.setting.tokens).peek("making_up") else UNLIKELY
        )
        request = Homebrew(name=name.strip('"“”'), text=text, prerequisites=prerequisites)
        yield request.but(
            kind=kind,
            tree=tree.name() if tree else heading.name("class"),
            remove=bool(lead_in.find("clearing") or "homebrew" in heading.typed.lower()),
        )


def _prerequisites(tokens: list[Token]) -> list[Token]:
    tokens = tokens[1:] if tokens and tokens[0].text == ":" else tokens
    return list(takewhile(lambda token: token.text not in (".", ":", "gives", "grants", "benefit"), tokens))


def _runs(clause: Clause) -> list[list[Token]]:
    runs: list[list[Token]] = [[]]
    for token in clause.tokens:
        runs += [[]] if token in clause.claimed else [[*runs.pop(), token]]
    return runs


def membership(field: str) -> Builder:
    def change(clause: Clause) -> Iterator[Request]:
        clause.find_all("party")
        hero = current(clause)
        names = [name for found in clause.find_all("someone") for name in people(found)]
        if names := names or ([hero.name] if hero else []):
            yield SetCampaign().filled({field: names})

    return change


def party(clause: Clause) -> Iterator[Request]:
    clause.find_all("party")
    yield SetCampaign()


def settings(clause: Clause) -> Iterator[Request]:
    changes: dict[str, object] = {}
    if (retrains := clause.count("retrains")) is not None:
        clause.find_all("party")
        changes |= {"retrains": retrains, "retrains_per": clause.value("per") or None}
    elif (key := clause.value("archetype")) and (weight := clause.find("weight")):
        times = float(weight.value or weight.number or 0)
        changes["weight"] = Weight(archetype=ARCHETYPES[key].name, signal=clause.value("signal"), times=times)
    for field, rule, default in (
        ("mentor_channel", "channel_word", clause.turn.actor.channel),
        ("gm_role", "role_word", None),
    ):
        if found := clause.find_all(rule):
            named = [t.text for phrase in found for t in phrase.tokens if t.form in ("channel", "role")]
            named += [part.typed for phrase in found for part in phrase.all("named")]
            changes[field] = "" if clause.find("clearing") else next(iter(named), default)
    if changes:
        yield SetCampaign().filled(changes)
