"""Derives the bundled word lists from Debian's `scowl` package, version 2020.12.07.

apt-get install scowl && python solvers/hangman/lists/derive.py
"""

import re
from pathlib import Path

SCOWL = Path("/usr/share/dict/scowl")
NOTICE = Path("/usr/share/doc/scowl/copyright")
LARGEST_SIZE = {"everyday": 35, "full": 70}


def words_up_to(size: int) -> list[str]:
    sources = [*SCOWL.glob("english-words.*"), *SCOWL.glob("american-words.*")]
    chosen = (source for source in sources if int(source.suffix[1:]) <= size)
    words = (word for source in chosen for word in source.read_text("utf-8").split())
    return sorted({word for word in words if re.fullmatch("[a-z]{3,}", word)})


def main() -> None:
    here = Path(__file__).parent
    (here / "NOTICE.txt").write_bytes(NOTICE.read_bytes())
    for name, size in LARGEST_SIZE.items():
        (here / f"{name}.txt").write_text("\n".join(words_up_to(size)) + "\n", "utf-8")


if __name__ == "__main__":
    main()
