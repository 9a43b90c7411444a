"""Our defences against the published ones, and our texts against the second source."""

from rapidfuzz import fuzz

from benchmarks.harness import DATA, real_data, report
from benchmarks.saga.defences import defences
from knowledge.names import fold
from knowledge.saga import packs
from knowledge.saga.character_sheet import read_second_source
from knowledge.saga.dataset import DATASET, SagaData
from knowledge.saga.reconciling import paired

SOURCE = DATA / "saga"
ALIKE = 75  # RapidFuzz's token set ratio, which the reconciling doesn't use


def texts(data: SagaData) -> list[tuple[str, str, str]]:
    second = read_second_source(SOURCE)
    pairs = paired(packs.read_packs(SOURCE).options, second.entries if second else ())
    compared = {o: e for o, e in pairs.items() if o.kind in ("feat", "talent") and not e.abridged}

    def differs(text: str, other: str) -> bool:
        return fuzz.token_set_ratio(fold(text), fold(other)) < ALIKE

    disputed = [option for option, entry in compared.items() if differs(option.rules, entry.text)]
    shown = {option: data.book.option(option.pick) for option in disputed}
    unsettled = [o.name for o, now in shown.items() if not now or differs(now.text, compared[o].text)]
    return [
        (f"Of {len(compared):,} whole texts in both sources, those that disagree", "", str(len(disputed))),
        ("Of those, still shown with the packs' text", "none", ", ".join(unsettled) or "none"),
    ]


def main() -> None:
    with real_data(DATASET) as data:
        report([*defences(data), *texts(data)])


if __name__ == "__main__":
    main()
