"""Reading and writing the strategy file, which docs/manual/strategy-file.md describes."""

import gzip
import hashlib
import io
import json
import zlib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from solvers.core.errors import InputError, shown, suggestion
from solvers.core.files import read_limited, write_whole
from solvers.core.game import Rules
from solvers.core.keys import Keys
from solvers.core.replay import replay
from solvers.core.strategy import MAX_DEPTH, Node, Strategy

NEWEST_FORMAT = 2
MAX_MEGABYTES = 200

Games = Mapping[str, type[Rules]]


class _Format(Keys):
    format: int


class _Content(Keys):
    game: str
    rules: dict[str, Any]
    method: str
    proven: bool
    tree: dict[str, Any]
    options: dict[str, Any] = {}
    checksum: str | None = None
    notice: str = ""


def write_strategy(strategy: Strategy, path: Path | str, *, command: str = "") -> None:
    """Write a strategy file, compressed if its name ends in .gz. `command` is how it was made."""
    path, data = Path(path), encode(strategy, command)
    write_whole(path, gzip.compress(data, 6, mtime=0) if path.suffix == ".gz" else data)


def read(path: Path, games: Games) -> Strategy:
    data = read_limited(path, MAX_MEGABYTES)
    try:
        return decode(data, games)
    except InputError as error:
        raise InputError(f"{path}: {error}") from error


def encode(strategy: Strategy, command: str = "") -> bytes:
    content = _content(strategy)
    given = {"command": command, "notice": strategy.rules.notice}
    notes = {name: note for name, note in given.items() if note}
    document = {
        "format": strategy.rules.format,
        **_checksums(strategy, content),
        **notes,
        **content,
    }
    return json.dumps(document, ensure_ascii=False, separators=(",", ":")).encode() + b"\n"


def decode(data: bytes, games: Games) -> Strategy:
    document = _parse(data)
    version = _Format.read(document).format
    if version > NEWEST_FORMAT:
        raise InputError(f"format {version} is newer than this program reads; upgrade Perfect Play")
    if version < 1:
        raise InputError(f"there is no format {version}")
    keys = _Content.read(document)
    rules = read_rules(keys.game, keys.rules | {"notice": keys.notice}, games)
    strategy = Strategy(rules, keys.method, keys.proven, read_tree(keys.tree), keys.options)
    if keys.checksum and not _checksums(strategy, _content(strategy)).items() <= document.items():
        replay(strategy)  # The secret on which it breaks, if any, is the better message.
        raise InputError(
            "the file was altered after it was written; if you meant that, delete its "
            '"checksum" key'
        )
    return strategy


def read_rules(game: str, table: Mapping[str, Any], games: Games) -> Rules:
    if game not in games:
        raise InputError(f'"game" cannot be {shown(game)}; {suggestion(game, games)}')
    return games[game].from_json(table)


def digest(value: object) -> str:
    """A fingerprint of JSON data that ignores spacing and the order of keys."""
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:16]


def tree_json(node: Node) -> dict[str, Any]:
    replies = {reply: tree_json(child) for reply, child in node.replies.items()}
    return {"guess": node.guess, "replies": replies} if replies else {"guess": node.guess}


def read_tree(value: object, depth: int = 1) -> Node:
    if depth > MAX_DEPTH:
        raise InputError(f"the tree is deeper than the limit of {MAX_DEPTH} guesses")
    if not isinstance(value, dict) or not isinstance(value.get("guess"), str):
        raise InputError(f'each move of the tree must have a "guess", but one is {shown(value)}')
    if not isinstance(replies := value.get("replies") or {}, dict):
        raise InputError(f'"replies" must be a table of keys and values, not {shown(replies)}')
    return Node(value["guess"], {r: read_tree(child, depth + 1) for r, child in replies.items()})


def _content(strategy: Strategy) -> dict[str, Any]:
    return {
        "game": strategy.rules.game,
        "method": strategy.method,
        "proven": strategy.proven,
        "options": strategy.options,
        "rules": strategy.rules.to_json(),
        "tree": tree_json(strategy.tree),
    }


def _checksums(strategy: Strategy, content: dict[str, Any]) -> dict[str, str]:
    """Weights have one of their own, so that a reader that ignores them can check the rest."""
    rules = dict(content["rules"])
    weights = [rules.pop(key) for key in strategy.rules.weight_keys if key in rules]
    plain = {"checksum": digest(content | {"rules": rules})}
    return plain | {"weights_checksum": digest(weights)} if weights else plain


def _parse(data: bytes) -> dict[str, Any]:
    try:
        document = json.loads(_unpacked(data))
    except RecursionError as error:
        raise InputError(f"the tree is deeper than the limit of {MAX_DEPTH} guesses") from error
    except InputError:
        raise
    except (ValueError, EOFError, OSError, zlib.error) as error:
        raise InputError(f"the file is cut off, damaged or not JSON ({error})") from error
    if not isinstance(document, dict) or "format" not in document:
        raise InputError('this is not a strategy file: it has no "format" key')
    return document


def _unpacked(data: bytes) -> bytes:
    if not data.startswith(b"\x1f\x8b"):
        return data
    unpacked = gzip.GzipFile(fileobj=io.BytesIO(data)).read(MAX_MEGABYTES * 10**6 + 1)
    if len(unpacked) > MAX_MEGABYTES * 10**6:
        raise InputError(f"unpacked, the file is larger than the limit of {MAX_MEGABYTES} MB")
    return unpacked
