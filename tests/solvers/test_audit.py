"""The second checker: it agrees with brute force, stands alone, and finds what is false."""

import ast
import json
import random
import shutil
import sys
from dataclasses import asdict
from functools import cache
from pathlib import Path

import numpy as np
import pytest

from generator.games.mastermind.audit_record import RECORD, Coverage
from generator.games.mastermind.ledger import LEDGER, super_ledger
from solvers.mastermind import Rules, audit
from solvers.mastermind.audit import Audit, Box, FaultError
from solvers.mastermind.audit_claims import FastSearch
from tests import brute_force, planted_faults


@cache
def super_parts():
    return Box(5, 8), FastSearch(Rules(5, 8))


def super_bounds():
    openings = super_ledger().openings
    return {o: {r: entry.bound for r, entry in each.items()} for o, each in openings.items()}


def recorded():
    return [json.loads(line) for line in RECORD.read_text("utf-8").splitlines()]


def test_the_checker_imports_only_numpy_and_the_standard_library():
    nodes = list(ast.walk(ast.parse(Path(audit.__file__).read_text("utf-8"))))
    names = [node.module for node in nodes if isinstance(node, ast.ImportFrom)]
    names += [alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names]
    assert {name.partition(".")[0] for name in names} - sys.stdlib_module_names == {"numpy"}


def test_it_scores_5x8_as_brute_force_does():
    box, names, dice = super_parts()[0], brute_force.all_codes(5, 8), random.Random(0)
    codes = np.array(dice.sample(range(len(names)), 300))
    for guess in [*codes[:5], *dice.sample(range(len(names)), 5)]:
        found = {names[c]: r for r, part in box.classes(codes, guess).items() for c in part}
        others = (names[code] for code in codes if code != guess)
        assert found == {secret: brute_force.key_pegs(secret, names[guess]) for secret in others}
        assert box.name(guess) == names[guess]


@pytest.mark.parametrize("shape", [(3, 4), (4, 3)])
def test_its_bounds_symmetries_and_plain_search_agree_with_brute_force(shape):
    box, names, dice = Box(*shape), brute_force.all_codes(*shape), random.Random(0)
    sets = [np.array(sorted(dice.sample(range(len(names)), size))) for size in (3, 7, 12)]
    sets += [part for guess in (0, 1, 6) for part in box.classes(box.all, guess).values()]
    for codes in (codes for codes in sets if 2 < len(codes) <= 12):
        secrets = tuple(names[code] for code in codes)
        totals = np.array([brute_force.guess_total(names, secrets, guess) for guess in names])
        kinds = audit.kinds(box, codes)
        floors = len(codes) + audit.class_floors(len(codes), box.sizes(codes, kinds)).sum(axis=0)
        assert set(totals[kinds]) == set(totals)
        assert all(floors <= totals[kinds])
        assert all(audit.reply_bound(box, codes, guess) <= totals[guess] for guess in kinds)
        assert audit.plain_cost(box, codes, {}) == totals.min()
        replies = [[brute_force.key_pegs(secret, guess) for secret in secrets] for guess in names]
        most = max(
            len(set(r)) + (guess in secrets) for guess, r in zip(names, replies, strict=True)
        )
        assert box.most_replies(codes) == most <= box.ceiling(codes) <= len(codes) + 1


def test_the_ceilings_of_5x8_are_those_of_rule_4():
    box = super_parts()[0]
    one_mix = box.classes(box.all, box.number(np.arange(5)))["B0W5"]
    assert box.ceiling(box.all) == 1 + 2 + 3 + 4 + 5 + 5 + 1
    assert box.ceiling(one_mix) == 5 + 1


def test_it_finds_the_seven_openings_and_misses_none():
    bounds = super_bounds()
    assert Audit(*super_parts(), bounds).lower_bound() == 178_292
    del bounds["11122"]
    with pytest.raises(FaultError, match="lacks the opening 11122"):
        Audit(*super_parts(), bounds).lower_bound()


@pytest.mark.parametrize("reply", ["B3W2", "B2W3", "B3W1"])
def test_an_entry_that_is_one_too_high_is_found(reply):
    bounds = super_bounds()
    bounds["11234"][reply] += 1
    with pytest.raises(FaultError, match=f"seed 0, after 11234-{reply}: "):
        Audit(*super_parts(), bounds).walk("11234", reply, 0)


def test_a_search_that_claims_whatever_is_needed_is_found_out():
    class Boaster:
        def claims(self, codes, guesses, bound):
            return dict.fromkeys(box.replies, bound)

        def counted(self, codes):
            return {}

        def savings(self, codes, guesses):
            return dict.fromkeys(box.replies, np.full(len(guesses), len(codes) + 1))

        def cost(self, codes):
            return 0

    box = Box(4, 4)
    with pytest.raises(FaultError, match="plain search finds"):
        Audit(box, Boaster(), {"1123": {"B1W1": 500}}).walk("1123", "B1W1", 0)


def test_each_fault_still_has_its_place_in_a_kernel(tmp_path):
    folder = shutil.copytree(Path(audit.__file__).parent, tmp_path / "mastermind")
    planted_faults.plant(folder)
    switches = sum(path.read_text("utf-8").count(".planted ==") for path in folder.glob("*.py"))
    assert switches == len(planted_faults.FAULTS)


@pytest.mark.sweep
def test_it_catches_as_many_planted_faults_as_the_page_says(capfd):
    planted_faults.main()
    lines = capfd.readouterr().out.splitlines()
    page = (RECORD.parent / "templates/super-mastermind.md.j2").read_text("utf-8")
    assert f"we made {len(lines)} parts" in page
    assert f"up to {planted_faults.PATHS} paths" in page
    assert f"It caught all {sum(': seed ' in line for line in lines)} faults" in page
    assert not [line for line in lines if "MISSED" in line]


def test_the_record_covers_an_hour_and_all_but_the_two_costliest_entries():
    coverage = Coverage.of(super_ledger(), RECORD.read_text("utf-8"))
    assert coverage.seconds >= 3600
    assert set(coverage.left_out) <= {"11234-B1W1", "11234-B0W2"}
    assert coverage.entered + len(coverage.left_out) == coverage.entries


def test_the_record_is_of_this_ledger_and_accounts_for_every_guess():
    for line in recorded():
        first = line["path"][0]
        opening, reply = first["turn"].split("-")
        entry = super_ledger().openings[opening][reply]
        assert first["codes"] == entry.codes
        assert first["bound"] >= entry.bound
        for step in line["path"]:
            counted = step["by_symmetry"] + step["by_counting"] + step["by_claims"]
            assert counted == (0 if step["codes"] <= audit.PLAIN_CODES else 32_768)
        assert line["path"][-1]["codes"] <= audit.PLAIN_CODES


def test_a_recorded_path_is_walked_again_from_its_seed():
    line = next(line for line in recorded() if line["path"][0]["turn"] == "11234-B3W1")
    path = Audit(*super_parts(), super_bounds()).walk("11234", "B3W1", line["seed"])
    assert [asdict(step) for step in path] == line["path"]


def test_the_command_resumes_by_seed_and_adds_to_its_record(command, tmp_path):
    entries = "audit 11234-b3w2 11223-B0W5 --record"
    assert "--seed 7" in command(f"{entries} whole --seed 4 --paths 3").stdout
    command(f"{entries} parts --seed 4 --paths 1")
    command(f"{entries} parts --seed 5 --paths 2")
    whole, parts = ((tmp_path / name).read_text() for name in ("whole", "parts"))
    paths = [[json.loads(line)["path"] for line in text.splitlines()] for text in (whole, parts)]
    assert paths[0] == paths[1]
    once, twice = Coverage.of(super_ledger(), whole), Coverage.of(super_ledger(), whole + parts)
    assert (once.paths, once.entered, once.openings["11234"].paths) == (3, 2, 2)
    assert (twice.paths, twice.positions, twice.claimed) == (6, once.positions, once.claimed)
    assert "11234-B0W2" in once.left_out


def test_the_command_refuses_an_unknown_entry_and_spares_the_ledger(command):
    assert "no entry" in command("audit 11234-B4W1", ok=False).stderr
    assert "is an input" in command("audit --record", LEDGER, ok=False).stderr
