"""The three games, written again as plainly as possible. Nothing here imports the solvers."""

from collections import Counter, defaultdict
from functools import cache
from itertools import combinations, permutations, product
from math import inf


def split_by(reply, secrets):
    classes = defaultdict(list)
    for secret in secrets:
        classes[reply(secret)].append(secret)
    return {key: tuple(members) for key, members in classes.items()}


# Mastermind


def all_codes(pegs, colours, repeats=True):
    palette = "1234567890"[:colours]
    rows = product(palette, repeat=pegs) if repeats else permutations(palette, pegs)
    return tuple(map("".join, rows))


@cache
def key_pegs(secret, guess):
    """Cross off matches one by one, as a code maker does."""
    unmatched = [(s, g) for s, g in zip(secret, guess, strict=True) if s != g]
    hidden, white = [s for s, _ in unmatched], 0
    for _, peg in unmatched:
        if peg in hidden:
            hidden.remove(peg)
            white += 1
    return f"B{len(secret) - len(unmatched)}W{white}"


def fewest_guesses(codes, max_guesses=inf, opening=None, possible_only=False):
    def cost(candidates, guess, left):
        classes = split_by(lambda secret: key_pegs(secret, guess), candidates).values()
        rest = [part for part in classes if part != (guess,)]
        if rest == [candidates]:
            return inf
        return len(candidates) + sum(best(part, left - 1) for part in rest)

    @cache
    def best(candidates, left):
        guesses = candidates if possible_only or len(candidates) == 1 else codes
        return min(cost(candidates, guess, left) for guess in guesses) if left else inf

    return cost(codes, opening, max_guesses) if opening else best(codes, max_guesses)


def knuth_guess(candidates, codes):
    def rank(guess):
        classes = split_by(lambda secret: key_pegs(secret, guess), candidates)
        return max(map(len, classes.values())), guess not in candidates

    return min(codes, key=rank)


# Connections


def all_boards(items):
    if not items:
        return [()]
    return [
        (group, *rest)
        for others in combinations(items[1:], 3)
        for group in [frozenset((items[0], *others))]
        for rest in all_boards([item for item in items if item not in group])
    ]


@cache
def verdict(board, guess):
    shared = max(len(group & set(guess)) for group in board)
    return {4: "correct", 3: "one-away"}.get(shared, "wrong")


def boards_left(items, played=(), together=(), apart=()):
    return tuple(
        board
        for board in all_boards(items)
        if all(verdict(board, guess) == reply for guess, reply in played)
        and all(any(set(hunch) <= group for group in board) for hunch in together)
        and all(len(group & set(hunch)) <= 1 for hunch in apart for group in board)
    )


@cache
def most_wins(boards, items, lives, possible_only=False):
    if len(items) == 4:
        return len(boards)
    if lives == 0:
        return 0
    best = 0
    groups = {tuple(sorted(group)) for board in boards for group in board if group <= set(items)}
    for guess in groups if lives == 1 else combinations(items, 4):  # The last must be right.
        classes = split_by(lambda board, guess=guess: verdict(board, guess), boards)
        if "correct" in classes or (len(classes) > 1 and not possible_only):
            rest = "".join(item for item in items if item not in guess)
            wins = sum(
                most_wins(part, rest, lives, possible_only)
                if reply == "correct"
                else most_wins(part, items, lives - 1, possible_only)
                for reply, part in classes.items()
            )
            best = max(best, wins)
    return best


# Hangman


def board_of(word, called):
    return "".join(letter if letter in called else "_" for letter in word)


@cache
def fewest_losses(words, lives):
    if lives == 0:
        return len(words)
    if len(words) == 1:
        return 0
    splits = (
        (letter, split_by(lambda word, letter=letter: board_of(word, letter), words))
        for letter in set("".join(words))
    )
    return min(
        sum(fewest_losses(part, lives - (letter not in board)) for board, part in classes.items())
        for letter, classes in splits
        if len(classes) > 1
    )


def play_by_counting(secret, lists, pick=max):
    """The frequency rule (or, with `min`, the rarest): the letters called and the list used."""
    called = []
    for name, words in lists:
        while fitting := [w for w in words if board_of(w, called) == board_of(secret, called)]:
            if board_of(secret, called) == secret:
                return called, name
            counts = Counter(letter for word in fitting for letter in set(word) - set(called))
            called.append(pick(sorted(counts), key=counts.get))
    return called, None
