"""The next cards to buy for a deck."""

from graph.facts import Facts, Named
from graph.magic.budget.prices import check_prices, money
from graph.magic.budget.requests import Upgrades
from graph.magic.decks.cabinet import DECKS
from graph.reply import Line, Reply, Section
from graph.turn import Turn
from knowledge.magic.dataset import DATASET
from rules.magic.budget import Upgrade, upgrades
from rules.magic.expert import Appraisal
from rules.wording import counted


def show_upgrades(request: Upgrades, turn: Turn) -> Reply:
    work, data = DECKS.find(request, turn), turn.data(DATASET)
    check_prices(data)
    appraisal = data.expert(work.body.format).appraise(work.body)
    combos = data.commander.combos_among(work.body.copies) if work.body.commanders else ()
    pieces = {name for combo in combos for name in combo.cards}
    found = upgrades(work.body, appraisal, data.catalogue, request.spend, pieces)
    title, subject = f"Upgrades for {work.name}", DECKS.subject(work)
    if not found:
        limit = "" if request.spend is None else f" for {money(request.spend)}"
        return Reply(
            title=title, text=f"I know of no card that would clearly improve it{limit}.", subject=subject
        )
    cards, total = sum(each.copies for each in found), sum(each.price for each in found)
    return Reply(
        title=title,
        text=f"{counted(cards, 'card')} for {money(total)}, with the most gain per dollar first.",
        sections=(Section(lines=tuple(_described(upgrade, appraisal) for upgrade in found)),),
        notes=("A gain of 1 is a blank card replaced by the best for this deck. Nothing has been changed.",),
        facts=Facts(
            cards=tuple(Named(name=upgrade.into.name) for upgrade in found),
            stats=tuple(
                {"add": each.into.name, "cut": each.out.name, "quantity": each.copies}
                | {
                    "price_usd": round(each.price, 2),
                    "gain": round(each.gain, 3),
                    "gain_per_dollar": round(each.per_dollar, 4),
                }
                for each in found
            ),
        ),
        subject=subject,
        listed=tuple(upgrade.into.name for upgrade in found),
    )


def _described(upgrade: Upgrade, appraisal: Appraisal) -> Line:
    into = upgrade.into
    why = "Casts more of your spells on time." if into.is_land else appraisal.reason(into)
    terms = f"for {upgrade.out.front_name} · {money(upgrade.price)} · gain {upgrade.gain:.2f}"
    return Line(lead=f"{upgrade.copies} {into.front_name}", text=f"{terms} · {why}")
