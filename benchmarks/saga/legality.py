"""How many prerequisites can be checked, and how many published picks pass the check."""

from collections import Counter
from collections.abc import Iterator

from benchmarks.harness import real_data, report, share
from benchmarks.saga.cases import is_heroic
from knowledge.saga.dataset import DATASET
from rules.saga.audit import ruling_on_held
from rules.saga.requirements import Ruling, Story, leaves
from rules.saga.rulebook import Catalogue, Rulebook
from rules.saga.standing import Standing
from rules.saga.terms import ABILITIES

CAUSES = {
    "an ability score is too low": ABILITIES,
    "the base attack bonus is too low": ("Base Attack", "BAB"),
    "a skill is untrained": ("Trained in",),
    "no class of the character has the tree": ("A ",),
}
"""By how the missing thing begins."""
OTHER_CAUSE = "a required feat, talent, power or species is missing"


def checkable_clauses(book: Rulebook) -> list[bool]:
    """A clause counts only if none of its parts is left to the GM."""
    options = [*book.options["feat"], *book.options["talent"]]
    clauses = [clause for option in options for clause in book.requirement(option).parts]
    return [not any(isinstance(leaf, Story) for leaf in leaves(clause)) for clause in clauses]


def published_rulings(catalogue: Catalogue, book: Rulebook) -> Iterator[tuple[bool, Ruling]]:
    """For each feat and talent of each character: whether it has prerequisites, and the ruling."""
    for sheet in filter(is_heroic, (example.sheet for example in catalogue.examples)):
        standing = Standing(sheet, book)
        for pick in dict.fromkeys([*sheet.of("feat"), *sheet.of("talent")]):
            option = book.option(pick)
            yield bool(option and option.prerequisites), ruling_on_held(pick, standing)


def cause(ruling: Ruling) -> str:
    return next(
        (name for name, starts in CAUSES.items() if ruling.missing[0].startswith(starts)), OTHER_CAUSE
    )


def main() -> None:
    with real_data(DATASET) as data:
        clauses, rulings = checkable_clauses(data.book), list(published_rulings(data.catalogue, data.book))
    causes = Counter(cause(ruling) for _, ruling in rulings if ruling.missing)
    report(
        [
            ("Prerequisite clauses that can be checked", "95%", share(clauses)),
            ("Published picks judged legal", "97%", share([ruling.allowed for _, ruling in rulings])),
            ("Of those with prerequisites", "", share([r.allowed for asks, r in rulings if asks])),
            *((f"Not legal: {name}", "", str(count)) for name, count in causes.most_common()),
        ]
    )


if __name__ == "__main__":
    main()
