"""Typed reading of a JSON or TOML table, with messages that name the key and the fix."""

import json
from collections.abc import Collection
from difflib import get_close_matches
from typing import Any, TypeVar

from solvers.errors import InputError

T = TypeVar("T")

KINDS = {
    bool: "true or false",
    int: "a whole number",
    str: "text in quotes",
    list: "a list in [brackets]",
    dict: "a table of keys and values",
}


def shown(value: object) -> str:
    """A user's value as they wrote it, cut short enough for a one-line message."""
    text = json.dumps(value, ensure_ascii=False, default=str)
    return text if len(text) <= 60 else f"{text[:57]}..."


def suggestion(wrong: str, choices: Collection[str]) -> str:
    """The fix for a word that is not one of the choices."""
    if close := get_close_matches(wrong.lower(), choices, n=1):
        return f"did you mean {shown(close[0])}?"
    return f"use one of: {', '.join(choices)}"


class Fields:
    """A table from a user's file. It remembers the keys asked for, to point out any others."""

    def __init__(self, table: dict[str, Any]) -> None:
        self._table = table
        self._known: set[str] = set()

    def optional(self, key: str, kind: type[T]) -> T | None:
        self._known.add(key)
        value = self._table.get(key)
        # Not isinstance: true would pass for a whole number.
        if value is None or type(value) is kind:
            return value
        raise InputError(f'"{key}" must be {KINDS[kind]}, not {shown(value)}')

    def get(self, key: str, kind: type[T], default: T | None = None) -> T:
        """The value of a key, which must be there unless it has a default."""
        value = self.optional(key, kind)
        if value is not None:
            return value
        if default is not None:
            return default
        near = get_close_matches(key, self._table.keys() - self._known, n=1, cutoff=0.7)
        fix = f"is {shown(near[0])} a misspelling of it?" if near else f"add it, as {KINDS[kind]}"
        raise InputError(f'"{key}" is missing; {fix}')

    def label(self, key: str) -> str | None:
        """Text, or a whole number that serves as a name."""
        if type(self._table.get(key)) is int:
            return str(self.get(key, int))
        return self.optional(key, str)

    def each(self, key: str, kind: type[T], default: list[T] | None = None) -> tuple[T, ...]:
        """A list whose items are all of one kind."""
        items = self.get(key, list, default)
        for item in items:
            if type(item) is not kind:
                raise InputError(f'each item of "{key}" must be {KINDS[kind]}, not {shown(item)}')
        return tuple(items)

    def choice(self, key: str, choices: Collection[str], default: str | None = None) -> str:
        value = self.get(key, str, default)
        if value not in choices:
            raise InputError(f'"{key}" cannot be {shown(value)}; {suggestion(value, choices)}')
        return value

    def refuse_others(self) -> None:
        """Fail on a key that nobody asked for, which is most likely a misspelling."""
        for key in self._table:
            if key not in self._known:
                fix = suggestion(key, sorted(self._known))
                raise InputError(f"{shown(key)} is not a known key; {fix}")
