"""CSV as spreadsheets save it, and as they can safely open it."""

import csv
import io
import sys
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice

from knowledge import limits
from knowledge.names import fold
from rules.errors import BadInput, Refusal
from rules.wording import listed

SEPARATORS = ",;\t|"
HEADER_SEARCH_ROWS = 20  # titles, notes and Excel's "sep=" line stand above the header
FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


@dataclass(frozen=True, slots=True)
class Row:
    line: int
    cells: dict[str, str]
    """Every wanted column by its key; empty where the file has no such column or value."""


def read_table(
    text: str, name: str, columns: Mapping[str, Collection[str]], required: Collection[str]
) -> list[Row]:
    """The rows under the header. `columns` gives each key its possible titles, the preferred first."""
    for separator in SEPARATORS:
        records = _records(text, name, separator)
        for _, header in islice(records, HEADER_SEARCH_ROWS):
            places = _places(header, columns)
            if all(key in places for key in required) and (len(header) > 1 or separator == SEPARATORS[-1]):
                return _rows(records, name, header, places, columns)
    titles = listed(f"“{next(iter(columns[key]))}”" for key in required)
    raise BadInput(f"{name} has no header row with {titles}.")


def write_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> bytes:
    """CSV for Excel, in which no text can run as a formula."""
    out = io.StringIO()
    for row in (header, *rows):
        csv.writer(out).writerow(
            f"'{cell}" if isinstance(cell, str) and cell.startswith(FORMULA_STARTS) else cell for cell in row
        )
    return out.getvalue().encode("utf-8-sig")


def _records(text: str, name: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True)
    try:
        for record in reader:
            if any(cells := [cell.strip() for cell in record]):
                yield reader.line_num, cells
    except csv.Error as error:
        raise BadInput(f"{name} can't be read as CSV near line {reader.line_num}: {error}.") from error


def _places(header: list[str], columns: Mapping[str, Collection[str]]) -> dict[str, int]:
    titles = [fold(cell).replace(" ", "") for cell in header]
    places: dict[str, int] = {}
    for key, spellings in columns.items():
        for spelling in spellings:
            if (title := fold(spelling).replace(" ", "")) in titles:
                places.setdefault(key, titles.index(title))
    return places


def _rows(
    records: Iterator[tuple[int, list[str]]],
    name: str,
    header: list[str],
    places: Mapping[str, int],
    keys: Collection[str],
) -> list[Row]:
    rows: list[Row] = []
    for line, record in records:
        if len(rows) == limits.TABLE_ROWS:
            raise Refusal(f"{name} has more than {limits.TABLE_ROWS:,} rows.")
        if record != header:
            cells = {key: sys.intern(record[place]) for key, place in places.items() if place < len(record)}
            rows.append(Row(line=line, cells=dict.fromkeys(keys, "") | cells))
    return rows
