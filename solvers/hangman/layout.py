"""Finds the words among the titles, headers, numbers and other columns of a saved list."""

import csv
import io
import re
from collections import Counter
from collections.abc import Callable, Iterable

from solvers.errors import InputError
from solvers.fields import shown
from solvers.hangman.rules import is_word

Row = list[str]
Trim = Callable[[str], str]

HEADERS = re.compile(
    r"(word ?(s|list)?|vocab(ulary)?|palabras?|w[oö]rt(er)?|mots|parol[ae]|palavras?|слов[оа]):?",  # noqa: RUF001
    re.IGNORECASE,
)
"""Atop a list of one column, these are headers and not words."""

TABLE_HEADERS = re.compile(r"(term|lemma|entry|token|spelling|mot)s?|\w+ words?", re.IGNORECASE)

COUNT_HEADERS = re.compile(r"rank|count|freq(uency)?|number", re.IGNORECASE)
SUMS = re.compile(r"(grand )?total|summ?[ae]?|итого", re.IGNORECASE)

NUMBER = re.compile(r"[#(]?[-+]?\d[\d.,'\u2019 ]*([eE][-+]?\d+)? ?[%).:]?")
NUMBERING = re.compile(r"^(?:[#(]?\d+(?:[.):] *| +(?:[-\u2013] +)?)|[-*\u2022] +)(?=\D)")
COUNT = re.compile(r"(?<=\D)(?: *[:=] *| +(?:[-\u2013] +)?)\(?\d[\d.,' ]*%?\)?$")
TOP = 8
"""A title and a header end within this many lines."""


def find_entries(lines: list[str], column: str | None) -> tuple[list[str], list[str]]:
    """The cells that should be words, and the lines around them that were set aside."""
    spaced = _rows([line for line in lines if not line.lower().startswith("sep=")])
    rows = [row for row in spaced if any(row)]
    if not rows or _is_empty_table(rows):
        return [], []
    footer = [rows.pop()] if _ends_with_sum(rows) else []
    bare = _trimmer(rows)
    if _usually(sum(map(bool, row)) > 1 for row in rows[len(rows) // 2 :][:2000]):
        start, cells = _table(rows, column, bare)
    else:
        start = _list_start(rows, spaced, column, bare)
        cells = [cell for row in rows[start:] for cell in row]
    return list(map(bare, cells)), [" ".join(filter(None, row)) for row in rows[:start] + footer]


def stands_out(cells: list[str]) -> bool:
    """The first alone has a capital, as a title would."""
    return cells[0] != cells[0].lower() and all(map(str.islower, filter(is_word, cells[1:])))


def _is_empty_table(rows: list[Row]) -> bool:
    """A header, and at most numbers under it."""
    header = all(_names_words(cell) or COUNT_HEADERS.fullmatch(cell) for cell in rows[0] if cell)
    return header and all(NUMBER.fullmatch(cell) for row in rows[1:] for cell in row if cell)


def _ends_with_sum(rows: list[Row]) -> bool:
    """A spreadsheet's last row: "Total" is also a word, so its number must add up."""

    def digits(cell: str) -> int:
        return int(re.sub(r"\D", "", cell)[:30]) if NUMBER.fullmatch(cell) else 0

    return any(map(SUMS.fullmatch, rows[-1])) and any(
        len(rows) > 2 and 0 < digits(cell) == sum(digits(_cell(row, n)) for row in rows[:-1])
        for n, cell in enumerate(rows[-1])
    )


def _usually(facts: Iterable[object]) -> bool:
    votes = Counter(map(bool, facts))
    return votes[True] >= max(votes[False], 1)


def _rows(lines: list[str]) -> list[Row]:
    """Split at the separator that runs through most of the text, if one does."""
    sample = lines[:2000]
    mark = max("\t;,|", key=lambda mark: sum(mark in line for line in sample))
    if 2 * sum(len(line) for line in sample if mark in line) < sum(map(len, sample)):
        return [[line.strip().strip(mark).strip('"').strip()] for line in lines]
    # A stray quote must not swallow the lines after it, so only a balanced file may span lines.
    text, edge = "\n".join(lines), re.escape(mark) + "\n"
    balanced = '"' not in re.sub(f'(?<![^{edge}]) *"[^"]*(?:""[^"]*)*" *(?![^{edge}])', "", text)
    sources = [io.StringIO(text)] if balanced else ([line] for line in lines)
    try:
        rows = [r for s in sources for r in csv.reader(s, delimiter=mark, skipinitialspace=True)]
    except csv.Error as error:
        raise InputError(f"a cell is too long for a word list ({error})") from error
    return [[cell.strip() for cell in row] for row in rows]


def _trimmer(rows: list[Row]) -> Trim:
    """Takes off numbering and counts, but only if they are usual: "Week 3" is not "week"."""
    cells = [cell for row in rows[:2000] for cell in row if cell and not NUMBER.fullmatch(cell)]
    usual = [extra for extra in (NUMBERING, COUNT) if _usually(map(extra.search, cells[-2000:]))]

    def bare(cell: str) -> str:
        for extra in usual:
            cell = extra.sub("", cell).strip()
        return cell

    return bare


def _list_start(rows: list[Row], spaced: list[Row], column: str | None, bare: Trim) -> int:
    """In one column a title looks like a word, so it takes a further sign to set one aside."""
    cells = [max(row, key=len) for row in rows[:200]]
    top = cells[: min(TOP, len(cells) - 1)]
    if bare(cells[-1]) != cells[-1]:  # A numbered or counted list starts at its first number.
        return next((place for place, cell in enumerate(top) if bare(cell) != cell), len(top))
    lower_below = all(cell.islower() for cell in cells[len(top) :] if is_word(cell))
    for place, cell in enumerate(top):
        capital = lower_below and not cell.islower()
        first_word = not any(map(is_word, top[:place]))
        signs = capital + first_word + bool(HEADERS.fullmatch(cell))
        if (_names_words(cell) and signs >= 2) or (column and column.lower() == cell.lower()):
            return place + 1
    first = spaced.index(rows[0])
    gaps = [not any(row) for row in spaced[first : first + 200]]
    set_apart = len(rows) > 1 and gaps[1] and not any(gaps[gaps.index(False, 1) : -1])
    return int((set_apart and stands_out(cells)) or (len(rows) > 1 and cells[0].endswith(":")))


def _table(rows: list[Row], column: str | None, bare: Trim) -> tuple[int, Row]:
    """The row at which the words start, and the words' cells."""
    first = next(place for place, row in enumerate(rows) if sum(map(bool, row)) > 1)
    first = first if first < TOP else 0
    if column is None and _is_running_text(rows[first:]):
        column, header = "all", None
    else:
        header = _header(rows, first, column)
    start = first if header is None else header + 1
    body, names = rows[start:], rows[first if header is None else header]
    if column and column.lower() == "all":
        return start, [cell for row in body for cell in row]

    named = [place for place, cell in enumerate(names) if _names_words(cell)]
    if column:
        place = _chosen(column, names)
    elif header is not None and len(named) == 1:
        place = named[0]
    else:
        place = _word_column(body, names, bare)
    return start, [_cell(row, place) for row in body]


def _is_running_text(rows: list[Row]) -> bool:
    """One line of words with commas, or several that are too long or uneven to be a table."""
    cells = [cell for row in rows[:50] for cell in row if cell]
    if len(rows) == 1:
        return not any(map(NUMBER.fullmatch, cells))
    uneven = len(set(map(len, rows[:50]))) > 1 or len(rows[0]) > 6
    return uneven and not any(map(NUMBER.fullmatch, cells)) and not _names_words(rows[0][0])


def _header(rows: list[Row], first: int, column: str | None) -> int | None:
    """A header has no number, and either names the words or stands above a column of numbers."""
    found = None
    for place in range(first, min(first + TOP, len(rows) - 1)):
        row, below = rows[place], rows[place + 1 : place + 50]
        if any(map(NUMBER.fullmatch, row)):
            continue
        over_numbers = any(
            cell and _usually(NUMBER.fullmatch(_cell(other, n)) for other in below)
            for n, cell in enumerate(row)
        )
        named = any(_names_words(c) or (column and c.lower() == column.lower()) for c in row)
        if named and (place == first or over_numbers or len(row) != len(rows[first])):
            return place
        if over_numbers and all(row[1:]) and (found is None or found == place - 1):
            found = place if found is not None or place <= first + 1 else None
    return found


def _names_words(cell: str) -> bool:
    return bool(HEADERS.fullmatch(cell) or TABLE_HEADERS.fullmatch(cell))


def _word_column(body: list[Row], names: Row, bare: Trim) -> int:
    words = Counter(n for row in body[:2000] for n, cell in enumerate(row) if is_word(bare(cell)))
    likely = sorted(place for place, count in words.items() if 2 * count > max(words.values()))
    if len(likely) > 1:
        choices = " or ".join(f"{n + 1} ({shown(_cell(names, n))})" for n in likely[:6])
        raise InputError(
            f"the words could be in column {choices}; pick one with --column "
            '(in a catalog, the key "column"), or take every cell with --column all'
        )
    return likely[0] if likely else 0


def _chosen(column: str, names: Row) -> int:
    for place, name in enumerate(names):
        if column == str(place + 1) or (column.lower() == name.lower() and not name.isdecimal()):
            return place
    raise InputError(
        f"there is no column {shown(column)}; give a number from 1 to {len(names)}, "
        f"or a header from the row {shown(names)}"
    )


def _cell(row: Row, place: int) -> str:
    return row[place] if place < len(row) else ""
