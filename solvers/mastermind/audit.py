"""A second checker for the proof of Super Mastermind, in plain NumPy.

It follows the site's page "How Super Mastermind was solved", whose rule numbers it uses, and it
imports nothing else of the project. A *claim* says that a set of codes costs at least so many
guesses. The checker reduces one claim to claims about smaller sets, and goes on into one of those.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations, permutations, product
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

Numbers = NDArray[Any]
"""Codes and guesses are numbered in dictionary order, from 0."""

PLAIN_CODES = 12
"""A set of up to so many codes is searched to the end, with no claims."""

SOLVED_CODES = 150
"""Up to this size, a claim is raised to what the search says is the exact cost."""

RECOUNT_WORK, SAVINGS_WORK, SETTLE_WORK = 12_000, 600_000, 30_000
"""What each check of a sample of guesses may spend at one position. See `_sample`."""


class FaultError(Exception):
    """A claim that does not hold up."""


class Search(Protocol):
    """The program under audit. Nothing that it says is taken as proven."""

    def claims(self, codes: Numbers, guesses: Numbers, bound: int) -> Mapping[str, Numbers]:
        """By reply and then by guess: bounds for the classes, meant to add up to the bound."""

    def counted(self, codes: Numbers) -> Mapping[int, int]:
        """For its better guesses, best first: the highest bound that it shows by counting alone."""

    def savings(self, codes: Numbers, guesses: Numbers) -> Mapping[str, Numbers]:
        """By reply and then by guess: the most that its ceilings let each class save."""

    def cost(self, codes: Numbers) -> int:
        """The exact cost."""


class Box:
    """The rules of the game, for up to five pegs."""

    def __init__(self, pegs: int, colours: int) -> None:
        self.pegs, self.colours = pegs, colours
        self.digits = np.array(list(product(range(colours), repeat=pegs)), np.uint8)
        self.all: Numbers = np.arange(len(self.digits))
        counts = (self.digits[:, :, None] == np.arange(colours)).sum(axis=1)
        mixes, self._mix = np.unique(counts, axis=0, return_inverse=True)
        self._shared = np.minimum(mixes[:, None], mixes).sum(axis=2).astype(np.uint8)
        self.win = pegs * (pegs + 1)
        self.replies = {
            f"B{black}W{white}": black * (pegs + 1) + white
            for black in range(pegs)
            for white in range(pegs - black + 1)
        }
        """All but the winning one, each with its number in a `table`."""
        self._bits = lru_cache(maxsize=1000)(self._reply_bits)

    def name(self, code: int) -> str:
        return "".join(str(digit + 1) for digit in self.digits[code])

    def number(self, digits: Numbers) -> Numbers:
        numbers: Numbers = digits @ self.colours ** np.arange(self.pegs)[::-1]
        return numbers

    def table(self, codes: Numbers, guesses: Numbers) -> Numbers:
        """The replies, by code and guess."""
        black = np.zeros((len(codes), len(guesses)), np.uint8)
        for colour in self.digits.T:
            black += colour[codes, None] == colour[guesses]
        white = self._shared[self._mix[codes]].take(self._mix[guesses], axis=1) - black
        table: Numbers = black * (self.pegs + 1) + white
        return table

    def classes(self, codes: Numbers, guess: int) -> dict[str, Numbers]:
        """The codes that each reply leaves, the winning reply aside."""
        drawn = self.table(codes, np.array([guess]))[:, 0]
        parts = {reply: codes[drawn == number] for reply, number in self.replies.items()}
        return {reply: part for reply, part in parts.items() if len(part)}

    def sizes(self, codes: Numbers, guesses: Numbers) -> Numbers:
        """The sizes of the classes, by reply and guess."""
        sizes = np.zeros((len(self.replies), len(guesses)), np.int32)
        for start in range(0, len(codes), 100):  # So few that a byte can count them.
            table = self.table(codes[start : start + 100], guesses)
            for row, number in zip(sizes, self.replies.values(), strict=True):
                row += (table == number).view(np.uint8).sum(axis=0, dtype=np.uint8)
        return sizes

    def _reply_bits(self, code: int) -> Numbers:
        """By guess: a bit that stands for the code's reply, or two bits for the win."""
        bits: Numbers = np.uint32(1) << self.table(np.array([code]), self.all)[0]
        bits[code] = 3 << self.win
        return bits

    def most_replies(self, codes: Numbers) -> int:
        """The most different replies that any guess draws, with the winning one counted twice."""
        seen = np.zeros(len(self.all), np.uint32)
        for code in codes.tolist():
            seen |= self._bits(code)
        return int(np.bitwise_count(seen).max())

    def ceiling(self, codes: Numbers) -> int:
        """Rule 4: the highest ceiling of any mix."""
        shared, pegs = self._shared[self._mix[codes]], self.pegs
        layers = [(shared == layer).sum(axis=0, dtype=np.uint16) for layer in range(pegs + 1)]
        replies = sum(np.minimum(size, min(layer + 1, pegs)) for layer, size in enumerate(layers))
        return int((replies + (layers[pegs] > 0)).max())


def size_bound(size: Any, branches: int) -> Any:
    """Rule 1: successive guesses win at most 1, b, b²... codes."""
    total, waiting, won = 0 * size, size, 1
    while np.any(waiting):
        total, waiting, won = total + waiting, np.maximum(waiting - won, 0), won * branches
    return total


def class_floors(size: int, sizes: Numbers) -> Numbers:
    """Rules 1 to 3, for each class in `sizes`, which must hold a guess of every kind."""
    drawn, wins = (sizes > 0).sum(axis=0), size - sizes.sum(axis=0)
    members = np.arange(size + 1)
    by_size = size_bound(members, int(drawn.max()))
    by_replies = 3 * members - (drawn + 2 * wins).max()
    floors: Numbers = np.maximum(by_size, by_replies)[sizes]
    return floors


def reply_bound(box: Box, codes: Numbers, guess: int) -> int:
    """Rules 1 and 2, with each class's own replies. Rules 3 to 5 can never give more."""
    return len(codes) + sum(
        max(size_bound(len(part), len(box.replies) - 1), 3 * len(part) - box.most_replies(part))
        for part in box.classes(codes, guess).values()
    )


def _renamings(box: Box, codes: Numbers) -> Iterator[tuple[list[int], Numbers]]:
    """Orders of the pegs, with new colours, that might be symmetries. None is trusted."""
    pegs, colours = list(range(box.pegs)), np.arange(box.colours)
    for one, other in combinations(colours, 2):
        swap = colours.copy()
        swap[[one, other]] = other, one
        yield pegs, swap
    census = (box.digits[codes, :, None] == colours).sum(axis=0)
    for order in map(list, permutations(pegs)):
        recolour = np.empty_like(colours)
        recolour[np.lexsort(census[order])] = np.lexsort(census)
        yield order, recolour


def kinds(box: Box, codes: Numbers) -> Numbers:
    """Rules 6 and 7: guesses such that every other is the same move as one of them."""
    member = np.isin(box.all, codes)
    images = [
        box.number(recolour[box.digits[:, order]])
        for order, recolour in _renamings(box, codes)
        if member[box.number(recolour[box.digits[codes][:, order]])].all()
    ]
    colours = np.arange(box.colours)
    absent = ~np.isin(colours, box.digits[codes])
    images.append(box.number(np.where(absent, absent.argmax(), colours)[box.digits]))
    lowest, before = box.all, box.all[:0]
    while not np.array_equal(lowest, before):
        before = lowest
        for image in images:
            lowest = np.minimum(lowest, lowest[image])
    return np.unique(lowest)


def plain_cost(box: Box, codes: Numbers, known: dict[bytes, int]) -> int:
    """The exact cost, by trying each guess until rules 1 to 3 show that the rest are no better."""
    size, key = len(codes), codes.tobytes()
    if size <= 2:
        return 2 * size - 1
    if key not in known:
        sizes = box.sizes(codes, box.all)
        floors = size + class_floors(size, sizes).sum(axis=0)
        useful = np.flatnonzero(sizes.max(axis=0) < size)
        best, tried = size * size, set()
        for guess in useful[np.argsort(floors[useful], kind="stable")]:
            if floors[guess] >= best:
                break
            if (replies := box.table(codes, guess[None]).tobytes()) not in tried:
                tried.add(replies)
                parts = box.classes(codes, guess).values()
                best = min(best, size + sum(plain_cost(box, part, known) for part in parts))
        known[key] = best
    return known[key]


@dataclass(frozen=True)
class Step:
    """A claim on a path, and how many guesses were ruled out in each way."""

    turn: str
    """The guess and the reply that led here."""
    codes: int
    bound: int
    by_symmetry: int = 0
    by_counting: int = 0
    by_claims: int = 0
    """All three are zero where plain search settled it."""


@dataclass(frozen=True)
class Reduction:
    """One guess of each kind, the most promising first. Both tables are by reply and guess."""

    guesses: Numbers
    claimed: int
    """So many of the guesses rest on claims. Counting rules out the others."""
    floors: Numbers
    claims: Numbers


def reduce_claim(box: Box, search: Search, codes: Numbers, bound: int) -> Reduction:
    """Show that every guess costs the bound or more, if the claims for its classes are true."""
    size, guesses = len(codes), kinds(box, codes)
    sizes = box.sizes(codes, guesses)
    floors = class_floors(size, sizes)
    totals = np.where(sizes.max(axis=0) < size, size + floors.sum(axis=0), size * size)
    order, claimed = np.argsort(totals, kind="stable"), int((totals < bound).sum())

    guesses, floors, claims = guesses[order], floors[:, order], floors[:, order]
    heard = search.claims(codes, guesses[:claimed], bound)
    for row, reply in zip(claims[:, :claimed], box.replies, strict=True):
        np.maximum(row, heard.get(reply, 0), out=row, where=row > 0)  # An empty class costs 0.
    for guess, total in zip(guesses, size + claims[:, :claimed].sum(axis=0), strict=False):
        if total < bound:
            raise FaultError(f"the bounds for the guess {box.name(guess)} add up to only {total:,}")
    return Reduction(guesses, claimed, floors, claims)


def _sample(guesses: Numbers, codes: Numbers, work: int, dice: Any) -> Any:
    """The first guess and random others. Each takes a unit of work a code, and 100 besides."""
    return np.r_[guesses[:1], dice.permutation(guesses[1:])][: work // (len(codes) + 100)]


def recount(box: Box, search: Search, codes: Numbers, dice: Any) -> None:
    """The search must never count more for a guess than the rules give, whatever its budget."""
    counted = search.counted(codes)
    for guess in _sample(np.array(list(counted)), codes, RECOUNT_WORK, dice):
        if (total := reply_bound(box, codes, guess)) < counted[guess]:
            said = f"the search counts {counted[guess]:,} for the guess {box.name(guess)}"
            raise FaultError(f"{said}, where the rules give {total:,}")


def check_savings(box: Box, search: Search, codes: Numbers, dice: Any) -> None:
    """Rules 3 and 4, class by class, since one class's room to spare can hide another's slip."""
    guesses = _sample(box.all, codes, SAVINGS_WORK, dice)
    savings = search.savings(codes, guesses)
    for place, guess in enumerate(guesses):
        for reply, part in box.classes(codes, guess).items():
            if (saved := savings[reply][place]) <= len(part) and saved < box.ceiling(part):
                said = f"the search lets {box.name(guess)}-{reply} save only {saved}"
                raise FaultError(f"{said}, where its ceiling is {box.ceiling(part)}")


def settle_claims(box: Box, codes: Numbers, reduction: Reduction, dice: Any) -> None:
    """The claims for small classes are cheap to check, so they need not wait for a path."""
    known: dict[bytes, int] = {}
    for place in _sample(np.arange(reduction.claimed), codes, SETTLE_WORK, dice):
        guess = reduction.guesses[place]
        claims = dict(zip(box.replies, reduction.claims[:, place], strict=True))
        for reply, part in box.classes(codes, guess).items():
            if len(part) > PLAIN_CODES or claims[reply] <= 3 * len(part) - box.most_replies(part):
                continue
            if (cost := plain_cost(box, part, known)) < claims[reply]:
                said = f"the search claims {claims[reply]} for {box.name(guess)}-{reply}"
                raise FaultError(f"{said}, where plain search finds {cost}")


def draw_claim(box: Box, reduction: Reduction, dice: Any) -> tuple[int, str, int]:
    """A guess, a reply and its claim. Any that the reduction rests on can be drawn.

    A false claim matters most under a good guess, so the first ten guesses are drawn about as often
    as the next ninety. A class is drawn by how far its claim is above what counting shows.
    Where counting needed no claim, it is a class of the best guess, and more likely a large one.
    """
    place = int((reduction.claimed + 1) ** dice.random()) - 1
    claims = reduction.claims[:, place]
    odds = claims - reduction.floors[:, place] if reduction.claimed else claims
    row = dice.choice(len(odds), p=odds / odds.sum())
    return reduction.guesses[place], list(box.replies)[row], int(claims[row])


class Audit:
    """Walks paths down from the entries of a ledger: bounds by opening and reply."""

    def __init__(self, box: Box, search: Search, ledger: Mapping[str, Mapping[str, int]]) -> None:
        self._box, self._search, self._ledger = box, search, ledger
        self._numbers = {box.name(code): code for code in box.all}
        self._entries: dict[str, Reduction] = {}

    def lower_bound(self) -> int:
        """What the entries prove if they are true, once it is clear that no opening is missing."""
        box, totals = self._box, []
        for guess in kinds(box, box.all):
            if (bounds := self._ledger.get(box.name(guess))) is None:
                raise FaultError(f"the ledger lacks the opening {box.name(guess)}")
            totals.append(sum(bounds.get(reply, 0) for reply in box.classes(box.all, guess)))
        return len(box.all) + min(totals)

    def walk(self, opening: str, reply: str, seed: int) -> list[Step]:
        """One path, which depends only on the entry and the seed."""
        box, dice = self._box, np.random.default_rng(seed)
        codes, guess, bound = box.all, self._numbers[opening], self._ledger[opening][reply]
        path: list[Step] = []
        while True:
            codes, turn = box.classes(codes, guess)[reply], f"{box.name(guess)}-{reply}"
            if len(codes) <= SOLVED_CODES:  # A claim with room to spare would hide a slip.
                bound = max(bound, self._search.cost(codes))
            try:
                reduction = self._check(codes, bound, dice, entry="" if path else turn)
            except FaultError as fault:
                turns = " ".join([*(step.turn for step in path), turn])
                claim = f"{len(codes):,} codes are claimed to cost {bound:,} or more"
                raise FaultError(f"seed {seed}, after {turns}: {claim}, but {fault}") from None
            if reduction is None:
                return [*path, Step(turn, len(codes), bound)]
            tried, claimed = len(reduction.guesses), reduction.claimed
            alike = len(box.all) - tried
            path.append(Step(turn, len(codes), bound, alike, tried - claimed, claimed))
            guess, reply, bound = draw_claim(box, reduction, dice)

    def _check(self, codes: Numbers, bound: int, dice: Any, entry: str) -> Reduction | None:
        """None if plain search settles it. An entry can take an hour, so it is reduced once."""
        box, search = self._box, self._search
        recount(box, search, codes, dice)
        if len(codes) <= PLAIN_CODES:
            if (cost := plain_cost(box, codes, {})) < bound:
                raise FaultError(f"plain search finds them all in {cost}")
            return None
        check_savings(box, search, codes, dice)
        reduction = self._entries.get(entry) or reduce_claim(box, search, codes, bound)
        if entry:
            self._entries[entry] = reduction
        settle_claims(box, codes, reduction, dice)
        return reduction
