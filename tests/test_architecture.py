import ast
import subprocess
import sys

from tests.conftest import ROOT


def imports(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield (node.module or "").split(".")[0]


def test_solvers_never_import_the_generator():
    sources = list((ROOT / "solvers").rglob("*.py"))
    assert sources
    assert [path for path in sources if "generator" in imports(path)] == []


def test_brute_force_shares_no_code_with_the_product():
    assert not {"solvers", "generator"} & set(imports(ROOT / "tests" / "brute_force.py"))


def test_numba_loads_only_to_solve():
    program = "import sys, generator.cli, generator.build; sys.exit('numba' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0
