"""The plain rules of a game that is won by guessing the secret itself."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import cached_property
from itertools import islice
from numbers import Real
from typing import Any, ClassVar, Self

from numpy.typing import NDArray

from solvers.core.errors import InputError, shown, suggestion
from solvers.core.game import partition
from solvers.core.guessing import GuessingRules, Turn, check_limit
from solvers.core.keys import Keys
from solvers.custom.replies import Reply, ReplyTable, Row, in_order

MAX_SECRETS = 10_000
MAX_GUESSES = 20_000
MAX_PAIRS = 50_000_000
MAX_WEIGHT = 1e300

WRONG_NAME = ("loses", "continues")


class RowKeys(Keys):
    replies: list[str]
    marks: str


class RulesKeys(Keys):
    secrets: list[str]
    guesses: list[str] = []
    table: list[dict[str, Any]]
    weights: list[float] | None = None
    max_guesses: int | None = None
    wrong_name: str = "continues"


@dataclass(frozen=True, init=False)
class Rules(GuessingRules):
    """`reply(secret, guess)` gives the reply as text. It is called here, once for each pair.

    `guesses` adds to the secrets, which can always be guessed. `weights` says how likely each
    secret is, in their order or by name. A game that is not won within `max_guesses` is lost.
    With `wrong_name="loses"`, so is one in which a wrong secret is guessed.
    """

    game: ClassVar[str] = "custom"
    weight_keys: ClassVar[tuple[str, ...]] = ("weights",)
    notice: ClassVar[str] = ""

    secrets: tuple[str, ...] = field(repr=False)
    reply: ReplyTable = field(repr=False)
    guesses: tuple[str, ...] = field(repr=False)
    weights: tuple[float, ...] | None = field(repr=False)
    max_guesses: int | None
    wrong_name: str

    def __init__(
        self,
        secrets: Iterable[str],
        reply: Reply,
        guesses: Iterable[str] | None = None,
        weights: Iterable[float] | Mapping[str, float] | None = None,
        max_guesses: int | None = None,
        wrong_name: str = "continues",
    ) -> None:
        secrets, guesses = _secrets_and_guesses(secrets, () if guesses is None else guesses)
        weights = None if weights is None else _weights(secrets, weights)
        check_limit(max_guesses)
        check_choice("wrong_name", wrong_name, WRONG_NAME)
        if not callable(reply):
            raise InputError(
                f"reply must be a function of a secret and a guess, not {shown(reply)}"
            )
        known = (reply.secrets, reply.guesses) if isinstance(reply, ReplyTable) else None
        table = reply if known == (secrets, guesses) else ReplyTable.ask(reply, secrets, guesses)
        vars(self).update(secrets=secrets, reply=table, guesses=guesses, weights=weights)
        vars(self).update(max_guesses=max_guesses, wrong_name=wrong_name)

    @classmethod
    def from_json(cls, table: Mapping[str, Any]) -> Self:
        keys = RulesKeys.read(table)
        rows = tuple(Row(tuple(row.replies), row.marks) for row in map(RowKeys.read, keys.table))
        replies = ReplyTable(*_secrets_and_guesses(keys.secrets, keys.guesses), rows)
        return cls(
            keys.secrets, replies, keys.guesses, keys.weights, keys.max_guesses, keys.wrong_name
        )

    def to_json(self) -> dict[str, Any]:
        keys = {
            "secrets": list(self.secrets),
            "guesses": list(self.questions),
            "weights": self.weights and list(self.weights),
            "max_guesses": self.max_guesses,
            "wrong_name": self.wrong_name_loses and self.wrong_name,
            "table": [
                {"replies": list(row.replies), "marks": row.marks} for row in self.reply.rows
            ],
        }
        return {key: value for key, value in keys.items() if value}

    @property
    def wrong_name_loses(self) -> bool:
        return self.wrong_name == "loses"

    @property
    def format(self) -> int:
        return 2 if self.wrong_name_loses else 1

    @property
    def questions(self) -> tuple[str, ...]:
        """The guesses that are no secret, and so cannot win."""
        return self.guesses[len(self.secrets) :]

    def describe(self) -> str:
        parts = {
            f"{len(self.secrets):,} secret{'s' * (len(self.secrets) > 1)}": True,
            f"{len(self.questions):,} more to ask or guess": self.questions,
            "weighted": self.weights,
            "a wrong name loses": self.wrong_name_loses,
            f"lost after {self.max_guesses}": self.max_guesses,
        }
        return ", ".join(["Custom", *(part for part, applies in parts.items() if applies)])

    def all_secrets(self) -> tuple[str, ...]:
        return self.secrets

    def all_guesses(self) -> tuple[str, ...]:
        return self.questions if self.wrong_name_loses else self.guesses

    def tried(self, secrets: Iterable[str]) -> list[str]:
        return [] if self.wrong_name_loses else list(secrets)

    def is_final(self, guess: str) -> bool:
        return self.wrong_name_loses and self.reply.places[guess] < len(self.secrets)

    @cached_property
    def look_alikes(self) -> list[list[str]]:
        """The groups of secrets that give the same answer to every question, likeliest first."""
        marks = [row.marks for row in self.reply.rows[len(self.secrets) :]]
        weights = self.weights or [1] * len(self.secrets)
        places = sorted(range(len(weights)), key=lambda place: -weights[place])
        groups = partition(places, lambda place: "".join(each[place] for each in marks)).values()
        return [[self.secrets[place] for place in group] for group in groups if len(group) > 1]

    @cached_property
    def doomed(self) -> frozenset[str]:
        groups = self.look_alikes if self.wrong_name_loses else []
        return frozenset(secret for group in groups for secret in group[1:])

    def score(self, secret: str, guess: str) -> str:
        return self.reply(secret, guess)

    def reply_table(self, secrets: Sequence[str], guesses: Sequence[str]) -> NDArray[Any]:
        return self.reply.numbered(secrets, guesses)

    @cached_property
    def secret_weights(self) -> dict[str, float] | None:
        return dict(zip(self.secrets, self.weights, strict=True)) if self.weights else None

    def in_table_order(self, replies: Collection[str]) -> list[str]:
        return in_order(replies)

    def check(self, guess: str) -> None:
        if guess not in self.reply.places:
            close = get_close_matches(str(guess), self.guesses, n=1)
            fix = (
                f"did you mean {shown(close[0])}?" if close else f"one is {shown(self.guesses[-1])}"
            )
            raise InputError(f"{shown(guess)} is not a guess of this game; {fix}")

    def contradiction(self, turns: Sequence[Turn]) -> str:
        for guess, reply in turns:
            if reply not in (replies := self.reply.row(guess).replies):
                listed = ", ".join(map(shown, replies[:12])) + ", ..." * (len(replies) > 12)
                return f"{shown(guess)} never gets {shown(reply)}; it can get {listed}"
        return super().contradiction(turns)


def check_choice(key: str, value: str, choices: Sequence[str]) -> None:
    if value not in choices:
        raise InputError(f'"{key}" cannot be {shown(value)}; {suggestion(str(value), choices)}')


def _secrets_and_guesses(
    secrets: Iterable[str], more: Iterable[str]
) -> tuple[tuple[str, ...], tuple[str, ...]]:
    listed = _texts("secrets", secrets, MAX_SECRETS)
    if not listed:
        raise InputError("there are no secrets")
    if len(set(listed)) < len(listed):
        raise InputError(
            f"the secret {shown(Counter(listed).most_common(1)[0][0])} is listed twice"
        )
    guesses = tuple(dict.fromkeys(listed + _texts("guesses", more, MAX_GUESSES)))
    if len(listed) * len(guesses) > MAX_PAIRS:
        raise InputError(
            f"{len(listed):,} secrets and {len(guesses):,} guesses make "
            f"{len(listed) * len(guesses):,} replies to work out, over the limit of {MAX_PAIRS:,}"
        )
    return listed, guesses


def _texts(kind: str, given: Iterable[str], most: int) -> tuple[str, ...]:
    if isinstance(given, str) or not isinstance(given, Iterable):
        raise InputError(f"the {kind} must be a list of texts, not {shown(given)}")
    items = tuple(islice(given, most + 1))
    if len(items) > most:
        raise InputError(f"there are more {kind} than the limit of {most:,}")
    for item in items:
        if not isinstance(item, str) or not item:
            raise InputError(f"each of the {kind} must be some text, but one is {item!r:.60}")
    # A set's order changes from one run to the next, and ties go by order.
    return tuple(sorted(items)) if isinstance(given, set | frozenset) else items


def _weights(
    secrets: Sequence[str], given: Iterable[float] | Mapping[str, float]
) -> tuple[float, ...]:
    if not isinstance(given, Iterable):
        raise InputError(f"the weights must be a list or a dict of numbers, not {shown(given)}")
    weights: list[Any] = list(map(given.get, secrets) if isinstance(given, Mapping) else given)
    if len(weights) != len(secrets):
        raise InputError(f"there are {len(weights):,} weights for {len(secrets):,} secrets")
    for secret, weight in zip(secrets, weights, strict=True):
        if not isinstance(weight, Real) or not 0 < float(weight) < MAX_WEIGHT:
            fault = f"must be a number above 0, not {shown(weight)}"
            raise InputError(f"the weight of {shown(secret)} {fault}")
    return tuple(map(float, weights))
