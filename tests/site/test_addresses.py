"""Each page and download that was released is still there, if only as a redirect."""

import re

from tests.conftest import ROOT
from tests.site.reader import moved_to, page_at


def released():
    """Each file lists what a release added. There, page-{2..9}.html stands for eight pages."""
    lists = (ROOT / "tests/released").glob("addresses*.txt")
    for line in (line for path in lists for line in path.read_text("utf-8").split()):
        if run := re.fullmatch(r"(.*){(\d+)\.\.(\d+)}(.*)", line):
            yield from (f"{run[1]}{n}{run[4]}" for n in range(int(run[2]), int(run[3]) + 1))
        else:
            yield line


def test_each_address_has_a_file(site):
    addresses = list(released())
    assert len(addresses) > 2000
    assert [address for address in addresses if not (site / address).is_file()] == []


def test_a_page_that_has_gone_leads_to_its_section_of_another(site):
    small = (path for path in site.rglob("*.html") if path.stat().st_size < 1000)
    moved = {path: target for path in small if (target := moved_to(path))}
    assert site / "mastermind/which-code.html" in moved
    assert site / "hangman/popular/grid.html" in moved
    for path, anchor in moved.values():
        if anchor and path.name != "play.html":  # There it is a position.
            assert page_at(path).get_element_by_id(anchor).tag == "h2"
        assert path.is_file()
