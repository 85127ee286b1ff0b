"""Plays every secret to the end by a counting rule, with no limit on misses."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from solvers.hangman.frequency import commonest, letter_counts, rarest
from solvers.hangman.rules import BLANK, by_board
from solvers.hangman.wordlist import WordList

RULES = {"frequency": commonest, "rarest": rarest}


class Record(NamedTuple):
    """One game: the letters called, and the list that had the word, if any did."""

    word: str
    called: str
    solved_by: str | None

    @property
    def misses(self) -> list[str]:
        return [letter for letter in self.called if letter not in self.word]


def play_all(lists: Sequence[WordList], secrets: Sequence[str], method: str) -> list[Record]:
    """Secrets that show the same board are played together, so each position is met once."""
    records = {}
    groups = [_by_length(words) for words in (secrets, *(source.words for source in lists))]
    for length, hidden in groups[0].items():
        sources = [
            (source.name, group[length]) for source, group in zip(lists, groups[1:], strict=True)
        ]
        for record in _play(hidden, sources, BLANK * length, "", RULES[method]):
            records[record.word] = record
    return [records[secret] for secret in secrets]


def _by_length(words: Sequence[str]) -> defaultdict[int, list[str]]:
    groups = defaultdict(list)
    for word in words:
        groups[len(word)].append(word)
    return groups


def _play(
    secrets: list[str],
    sources: list[tuple[str, list[str]]],
    board: str,
    called: str,
    pick: Callable[[dict[str, int]], str],
) -> Iterator[Record]:
    """`sources` holds what is left of each list. Play from the first that has a candidate."""
    pending = [(secrets, sources, board, called)]
    while pending:
        secrets, sources, board, called = pending.pop()
        name, candidates = next(((name, words) for name, words in sources if words), (None, []))
        if not candidates or BLANK not in board:
            yield from (Record(secret, called, name) for secret in secrets)
        elif len(candidates) == 1 and candidates == secrets:  # Every letter left is a tie.
            yield Record(secrets[0], called + "".join(sorted(set(secrets[0]) - set(called))), name)
        else:
            called += pick(letter_counts(candidates, called))
            hidden = by_board(secrets, called)
            split = [(n, hidden if w == secrets else by_board(w, called)) for n, w in sources if w]
            for board, words in hidden.items():
                pending.append((words, [(n, s.get(board, [])) for n, s in split], board, called))


class Tally:
    """Games counted by word length and misses. A word in no list counts as never solved."""

    def __init__(self, records: Sequence[Record]) -> None:
        self.words = dict(sorted(Counter(len(record.word) for record in records).items()))
        self._games = Counter((len(r.word), len(r.misses)) for r in records if r.solved_by)
        self.most_misses = max((misses for _, misses in self._games), default=0)

    def solved(self, length: int, misses: int) -> int:
        """Words of this length that are solved with at most this many misses."""
        return sum(self._games[length, fewer] for fewer in range(misses + 1))
