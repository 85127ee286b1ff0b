"""The keys of a JSON or TOML table. Pydantic checks them; this words its complaint for a reader."""

from collections.abc import Mapping, Set
from difflib import get_close_matches
from functools import cache
from types import SimpleNamespace
from typing import Any, Self, cast, dataclass_transform, get_type_hints

from solvers.core.errors import InputError, shown, suggestion

KINDS = {
    "bool_type": "true or false",
    "int_type": "a whole number",
    "float_type": "a number",
    "string_type": "text in quotes",
    "list_type": "a list in [brackets]",
    "dict_type": "a table of keys and values",
}


@dataclass_transform(kw_only_default=True)
class Keys(SimpleNamespace):
    """A subclass lists the keys. It ignores any others, unless it says `extra="forbid"`.

    It is no model of pydantic's, which every command would then take a tenth of a second to import.
    """

    _extra = "ignore"

    def __init_subclass__(cls, extra: str = "ignore") -> None:
        cls._extra = extra

    @classmethod
    def names(cls) -> Set[str]:
        return get_type_hints(cls).keys()

    @classmethod
    def read(cls, table: Mapping[str, Any]) -> Self:
        from pydantic import ValidationError

        given = {key: value for key, value in table.items() if value is not None}
        try:
            return cls(**vars(_model(cast(type, cls)).model_validate(given)))
        except ValidationError as error:
            raise InputError(cls._explain(error.errors()[0], table)) from error

    def only(self, *names: str) -> dict[str, Any]:
        return {name: getattr(self, name) for name in names}

    @classmethod
    def _explain(cls, fault: Mapping[str, Any], table: Mapping[str, Any]) -> str:
        key, *within = fault["loc"]
        if fault["type"] == "extra_forbidden":
            return f"{shown(key)} is not a known key; {suggestion(key, sorted(cls.names()))}"
        if fault["type"] == "missing" and not within:
            near = get_close_matches(key, table.keys() - cls.names(), n=1, cutoff=0.7)
            fix = f"is {shown(near[0])} a misspelling of it?" if near else "add it"
            return f'"{key}" is missing; {fix}'
        what = f'each item of "{key}"' if within and type(within[0]) is int else f'"{key}"'
        if kind := KINDS.get(fault["type"]):
            return f"{what} must be {kind}, not {shown(fault['input'])}"
        return f"{what} cannot be {shown(fault['input'])}: {fault['msg'].lower()}"


@cache
def _model(keys: Any) -> Any:
    from pydantic import create_model

    hints = get_type_hints(keys, include_extras=True)
    fields: Any = {name: (kind, getattr(keys, name, ...)) for name, kind in hints.items()}
    return create_model(keys.__name__, __config__={"strict": True, "extra": keys._extra}, **fields)
