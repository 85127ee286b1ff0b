import ast
import re
import subprocess
import sys
from graphlib import TopologicalSorter

from solvers.games import GAMES
from tests.conftest import ROOT

MODULES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
    for package in ("generator", "solvers")
    for path in (ROOT / package).rglob("*.py")
}


def imports(path):
    """Wherever they stand: in a function too, or for the type checker alone."""
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            for name in (f"{node.module}.{alias.name}" for alias in node.names):
                yield name if name in MODULES else node.module


def imported_by(package):
    paths = [path for name, path in MODULES.items() if name.startswith(package)]
    assert paths
    return {name for path in paths for name in imports(path) if name in MODULES}


def test_no_import_runs_in_a_circle():
    graph = {name: set(imports(path)) & MODULES.keys() for name, path in MODULES.items()}
    order = list(TopologicalSorter(graph).static_order())
    assert order.index("solvers.core.game") < order.index("generator.cli")


def test_imports_run_toward_the_core():
    assert all(name.startswith("solvers.") for name in imported_by("solvers.") - {"solvers"})
    assert all(name.startswith("solvers.core.") for name in imported_by("solvers.core"))
    assert all(
        re.match(r"solvers\.(core|search)\.", name) for name in imported_by("solvers.search")
    )


STAGES = ("console", "render", "results", "plan", "games", "catalog", "site", "build", "cli")


def test_the_generators_folders_import_only_those_below_them():
    for place, stage in enumerate(STAGES):
        used = {
            name.split(".")[1] for name in imported_by(f"generator.{stage}") if "generator." in name
        }
        assert used <= set(STAGES[: place + 1]), stage


def test_no_build_imports_the_code_that_derives_word_data():
    for name, path in MODULES.items():
        assert "derive" in name or not [used for used in imports(path) if "derive" in used], name


def test_the_core_names_no_game():
    shared = [path for name, path in MODULES.items() if re.match(r"solvers\.(core|search)", name)]
    assert len(shared) > 10
    assert [p for p in shared if re.search("|".join(GAMES), p.read_text("utf-8").lower())] == []


def test_brute_force_shares_no_code_with_the_product():
    assert not MODULES.keys() & set(imports(ROOT / "tests" / "brute_force.py"))


def test_numba_loads_only_to_solve():
    assert "numba" not in loaded_by("generator.cli.commands, generator.build.stages")


def test_solving_wordle_loads_nothing_that_only_the_site_needs():
    loaded = loaded_by("generator.cli.commands, generator.games.wordle.command")
    assert not loaded & {"pydantic", "mkdocs", "graphviz", "generator.render.pages"}


def loaded_by(modules):
    program = [sys.executable, "-c", f"import sys, {modules}; print(*sys.modules)"]
    return set(subprocess.check_output(program, text=True).split())
