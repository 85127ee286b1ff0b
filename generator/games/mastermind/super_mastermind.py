"""The page that tells how Super Mastermind was solved."""

from dataclasses import dataclass
from hashlib import sha256
from importlib.metadata import version

from generator.games.mastermind.audit_record import LARGE, RECORD, Coverage
from generator.games.mastermind.ledger import GUIDES_WORST, LEDGER, SUPER, super_ledger
from generator.games.mastermind.settings import Settings
from generator.games.shared.guide import Guide
from generator.plan import Plan
from generator.render.pages import Link
from generator.results.dataset import Dataset
from solvers.mastermind import Rules
from solvers.mastermind.audit import PLAIN_CODES, SOLVED_CODES
from solvers.search.ledger import Ledger

LINK = Link("How Super Mastermind was solved", "mastermind/super-mastermind.md")

LEDGER_FILE, RECORD_FILE = f"mastermind/{LEDGER.name}", f"mastermind/{RECORD.name}"

FINISHED = "31 December 2026"

FALSE_MATCHES = 2 * 2.0**-88 * 10**8
"""At most, in a CPU second: a look-up compares 88 bits of two entries, and takes over 10 ns."""


@dataclass(frozen=True)
class ProofView:
    """`guide` is None in a site that has no proven guide to the box."""

    ledger: Ledger[Rules]
    guide: Guide[Settings] | None
    false_match: float
    least_worst: int
    audit: Coverage
    digest: str
    version: str
    finished: str = FINISHED
    ledger_file: str = LEDGER_FILE
    record_file: str = RECORD_FILE
    large: int = LARGE
    plain_codes: int = PLAIN_CODES
    solved_codes: int = SOLVED_CODES


def _least_worst_case(rules: Rules, reached: int) -> int:
    """The fewest guesses within which every code can be found, given that `reached` will do."""
    from solvers.mastermind.worst_case import tree_within

    while tree_within(rules, reached - 1):
        reached -= 1
    return reached


def plan_proof(plan: Plan, guide: Guide[Settings] | None) -> Link:
    label = f"mastermind-worst-case-{SUPER.box}"
    least_worst = plan.data(Dataset(label, _least_worst_case, (SUPER, GUIDES_WORST)))

    def view() -> ProofView:
        ledger = super_ledger()
        return ProofView(
            ledger,
            guide,
            false_match=ledger.seconds * FALSE_MATCHES,
            least_worst=least_worst.value,
            audit=Coverage.of(ledger, RECORD.read_text("utf-8")),
            digest=sha256(LEDGER.read_bytes()).hexdigest()[:16],
            version=version("perfect-play"),
        )

    plan.file(LEDGER_FILE, LEDGER.read_bytes)
    plan.file(RECORD_FILE, RECORD.read_bytes)
    return plan.page(LINK, f"{LINK.page}.j2", view, cite_source=True)
