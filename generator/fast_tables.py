"""A Markdown extension that renders lookup tables quickly.

The site has over 100,000 rows, which take Markdown's own table extension minutes. Their cells
hold nothing but escaped text and HTML, so here they skip the inline parser.
"""

import re

from markdown import Extension, Markdown
from markdown.preprocessors import Preprocessor

LOOKUP = re.compile(r'^<div class="lookup" markdown>\n(.*?)\n</div>$', re.DOTALL | re.MULTILINE)
HEADING = re.compile(r"## (.*) \{#([\w-]+)\}")


def _block(block: str) -> str:
    if heading := HEADING.fullmatch(block):
        return f'<h2 id="{heading[2]}">{heading[1]}</h2>'
    if not block.startswith("|"):
        return block
    head, _rule, *rows = block.splitlines()
    body = "\n".join(_row(row, "td") for row in rows)
    return f'<table class="moves"><thead>{_row(head, "th")}</thead><tbody>{body}</tbody></table>'


def _row(row: str, tag: str) -> str:
    return f"<tr><{tag}>{row[2:-2].replace(' | ', f'</{tag}><{tag}>')}</{tag}></tr>"


class _Lookups(Preprocessor):
    def run(self, lines: list[str]) -> list[str]:
        return LOOKUP.sub(self._stash, "\n".join(lines)).split("\n")

    def _stash(self, lookup: re.Match[str]) -> str:
        blocks = "\n".join(_block(block) for block in lookup[1].strip().split("\n\n"))
        return self.md.htmlStash.store(f'<div class="lookup">{blocks}</div>')


class FastTables(Extension):
    def extendMarkdown(self, md: Markdown) -> None:  # noqa: N802
        # Ahead of everything that parses HTML, which is where the time would go.
        md.preprocessors.register(_Lookups(md), "lookup", 26)
