"""Wordle's play engine, and through it the general search."""

from dataclasses import asdict
from datetime import date
from itertools import product
from random import Random

import pytest

from generator.games.wordle.spelling import Spelling, usual_accents
from generator.games.wordle.used import Used
from solvers import read_strategy, replay, wordle
from solvers.core.analysis import rank_moves
from solvers.wordle import lists
from solvers.wordle.equations import equations
from tests import brute_force
from tests.engine.wordle import analyse, position, rows, totals, word_list

IGHT = [f"{letter}ight" for letter in "bflmnrst"]
PROBES = ["flows", "barns", "forms"]


@pytest.fixture(scope="module")
def english():
    answers = lists.answers("popular", 5)
    return word_list(answers, list(answers.values()), lists.known("popular", 5))


def made_up(random, count, letters="abcde", length=4):
    """Few letters make for repeats and look-alikes."""
    return random.sample(["".join(word) for word in product(letters, repeat=length)], count)


@pytest.mark.parametrize(
    ("secret", "guess", "reply"),
    [
        ("elder", "error", "GBBBG"),
        ("those", "geese", "BBBGG"),
        ("dread", "added", "YYBYG"),
        ("float", "balsa", "BYYBB"),
    ],
)
def test_repeated_letters_are_marked_as_the_game_does(node, secret, guess, reply):
    assert node.run("WordleRules.score", secret, guess) == reply


@pytest.mark.parametrize("length", [4, 8])
def test_the_packed_words_follow_the_plain_rules(node, length):
    words = made_up(Random(length), 30, "abñ", length)
    guesses = [*words, "z" + words[0][1:]]
    found = node.run(
        """(list, length, guesses) => {
          const game = new WordleWords(list, length, true);
          return guesses.flatMap((guess) => Array.from(game.all, (secret) => {
            const reply = WordleRules.score(game.words[secret], guess);
            const packed = game.replies(game.all, game.number(guess))[secret];
            const allowed = game.narrowed(game.probes, game.number(guess), secret);
            const plain = game.probes.filter(
              (later) => !WordleRules.brokenHint([{ guess, reply }], game.words[later]));
            return [reply, packed === game.replyNumber(reply), allowed, plain];
          }));
        }""",
        word_list(words),
        length,
        guesses,
    )
    for (guess, secret), answer in zip(product(guesses, words), found, strict=True):
        reply = brute_force.wordle_marks(secret, guess)
        allowed = [n for n, word in enumerate(words) if brute_force.uses_hints(word, guess, reply)]
        assert answer == [reply, True, allowed, allowed]


@pytest.mark.parametrize(
    ("weights", "guesses", "limit", "expected"),
    [
        (None, [], 8, {"bight": (0, 36)}),
        (None, [], 6, {"bight": (2, 35)}),
        (None, PROBES, 6, {"barns": (0, 21), "forms": (0, 21), "flows": (0, 22), "night": (0, 25)}),
        ([1, 1, 10, 1, 20, 1, 1, 1], PROBES, 6, {"night": (0, 65), "light": (0, 75)}),
    ],
)
def test_the_known_prices_of_a_trap(node, weights, guesses, limit, expected):
    asked = position(word_list(IGHT, weights, IGHT + guesses), maxGuesses=limit)
    result = analyse(node, asked, moves=expected)
    assert totals(result, sum(weights or [8])) == expected
    assert result["standing"] == "proven"


@pytest.mark.parametrize(("hard", "lives"), list(product([False, True], [1, 2, 3, 4, 6])))
def test_both_languages_price_every_move_as_brute_force_does(node, hard, lives):
    for seed in range(4):
        random = Random(f"{hard} {lives} {seed}")
        ending = "".join(random.choices("abc", k=2 + seed % 2))
        starts = made_up(random, 8, "abcdefghijk", 4 - len(ending))
        words = sorted(start + ending for start in starts)
        weights = [random.choice([1, 1, 2, 9]) if seed else 1 for _ in words]
        guesses = tuple({*made_up(random, 6, "abcdefghijk"), *random.sample(words, 6)})
        secrets = tuple(sorted(zip(words, weights, strict=True), key=lambda pair: -pair[1]))
        prices = {
            guess: brute_force.wordle_cost(guess, secrets, guesses, lives, hard)
            for guess in (*guesses, *words, "zzzz")
        }
        listed = word_list(words, weights, sorted(guesses))
        asked = position(listed, length=4, hard=hard, maxGuesses=lives)
        result = analyse(node, asked, top=3, moves=prices)
        assert totals(result, sum(weights)) == prices
        assert prices[result["advice"]] == brute_force.wordle_best(secrets, guesses, lives, hard)
        assert result["standing"] == "proven"
        assert all(move["exact"] for move in result["moves"])

        rare = tuple(set(words) - set(guesses))
        rules = wordle.Rules(tuple(words), guesses, tuple(weights), lives, hard, rare)
        moves = rank_moves(rules.start(), wordle.pricer, 1, list(prices)).moves
        assert totals({"moves": map(asdict, moves)}, sum(weights)) == prices


LINE = """(position, work) => {
  const { game, here } = WordleLists.lookUp(position, {});
  const line = new TableLookahead(game).best(here, work);
  const tree = (secrets, { guess, next = [] } = { guess: secrets[0] }) => {
    const word = game.words[guess];
    const branches = game.classes(secrets, guess).map((rest, place) =>
      [WordleRules.score(game.words[rest[0]], word), tree(rest, next[place])]);
    return [word, Object.fromEntries(branches)];
  };
  return [line.total, TableGame.LOSS, tree(here.secrets, line)];
}"""


@pytest.mark.parametrize(("hard", "work"), list(product([False, True], [0, 1e6])))
def test_a_line_of_the_narrowed_search_is_legal_and_achieves_its_total(node, english, hard, work):
    start = [("fuzzy", "BBBBB"), ("vivid", "BBBBB"), ("queue", "BBYBB")]
    played = ",".join(map("-".join, start))
    total, loss, tree = node.run(LINE, position(english, played, hard=hard), work)

    def cost(secret, turns, guess, branches):
        if len(turns) == 6:
            return 1 + loss
        assert not hard or all(brute_force.uses_hints(guess, *turn) for turn in turns)
        reply = brute_force.wordle_marks(secret, guess)
        return (
            1 if guess == secret else 1 + cost(secret, [*turns, (guess, reply)], *branches[reply])
        )

    answers = lists.answers("popular", 5)
    left = [word for word in answers if rows(word, *dict(start)) == played]
    assert len(left) > 100
    assert sum(answers[word] * cost(word, start, *tree) for word in left) == total


@pytest.mark.parametrize("played", ["crane-BYBBB", "slate-BBYBY", "crane-BBBBB,moist-BBYBY"])
def test_the_advice_does_not_depend_on_what_else_is_wanted(node, english, played):
    asked = position(english, played)
    brief, full = analyse(node, asked), analyse(node, asked, top=6, moves=["qqqqq"])
    assert (brief["advice"], brief["standing"]) == (full["advice"], full["standing"])
    assert brief["moves"][0] in full["moves"]


def test_guesses_that_split_a_large_set_alike_have_one_price(node, english):
    result = analyse(node, position(english, "crane-BBBBB"), moves=["cloth", "nloth"])
    prices = {move.pop("guess"): move for move in result["moves"]}
    assert result["count"] > 200
    assert prices["cloth"] == prices["nloth"]


def test_a_refused_word_is_neither_advised_nor_a_candidate(node):
    listed = word_list(IGHT, None, IGHT + PROBES)
    result = analyse(node, position(listed, refused=["barns", "forms", "bight"]))
    assert (result["advice"], result["count"]) == ("flows", 7)


def test_a_wider_list_is_fetched_only_when_the_first_runs_out(node):
    data = {"guides": [], "first": word_list(IGHT, wider="more")}
    within, beyond = (
        position("first", "night-BGGGG"),
        position("first", rows("wight", "barns", "flows")),
    )
    assert [node.run("WordleEngine.needs", asked, data) for asked in (within, beyond)] == [
        [],
        ["more"],
    ]
    result = analyse(node, beyond, data=data | {"more": word_list(["wight", "eight"])})
    assert (result["advice"], result["widened"], result["count"]) == ("wight", True, 1)


@pytest.mark.parametrize(
    ("played", "expected"),
    [
        ("crane-GBBBB,jumpy-BBBBB,cloth-BBBBB", {"clash": [0, 2]}),
        ("crane-GGGGY", {"clash": [0]}),
        ("geese-BBYBB", {"clash": [0]}),
        ("crane-YYYYB,moist-YYBBB", {"clash": [0, 1]}),
        ("night-BGGGG,crane-GGGGG", {"clash": [0, 1]}),
        ("night-BGGGG,qqqqq-GBBBB", {"unlisted": [1]}),
        ("night-BGGGG,qight-GGGGG", {"outcome": "won"}),
        (rows("tight", *IGHT[:6]), {"outcome": "lost", "count": 2}),
    ],
)
def test_a_game_that_cannot_go_on_says_why(node, played, expected):
    result = analyse(node, position(word_list(IGHT), played))
    assert {key: result.get(key) for key in expected} == expected
    assert ("clash" in result, result["moves"]) == ("clash" in expected, [])


def test_rows_are_possible_just_when_some_string_fits_them(node):
    random, strings = Random(0), ["".join(word) for word in product("abcz", repeat=4)]
    games = []
    for _ in range(300):
        secret, *guesses = made_up(random, 3, "abc")
        turns = [[guess, brute_force.wordle_marks(secret, guess)] for guess in guesses]
        place = random.randrange(4)
        turns[1][1] = turns[1][1][:place] + random.choice("GYB") + turns[1][1][place + 1 :]
        games.append(turns)
    found = node.run(
        """(games) => games.map((turns) =>
          WordleRules.possible(turns.map(([guess, reply]) => ({ guess, reply })), 4))""",
        games,
    )
    fit = brute_force.wordle_marks
    assert found == [any(all(fit(s, g) == r for g, r in turns) for s in strings) for turns in games]
    assert 50 < sum(found) < 250


@pytest.mark.parametrize(
    ("typed", "spelling", "spelled"),
    [
        (" CRANE ", Spelling("en", "ignored"), "crane"),
        ("Ñandú", Spelling("es", "ignored"), "ñandu"),
        ("cœur", Spelling("fr", "ignored"), "coeur"),
        ("Größe", Spelling("de"), "grösse"),
        ("Größe", Spelling("de", "ignored"), "groesse"),
        ("n\u0303u", Spelling("es", "ignored"), "ñu"),
        ("LIMÃO", Spelling(accents="ignored"), "limao"),
        ("LIMÃO", Spelling(), "limão"),
        ("ёлкой", Spelling(accents="ignored"), "елкой"),
        ("8 \u00d7 6\u00f72=24", Spelling(entry="equation"), "8*6/2=24"),
    ],
)
def test_both_languages_spell_a_word_as_it_is_played(node, typed, spelling, spelled):
    listed = asdict(spelling) | {"language": spelling.code}
    assert node.run("WordleSpelling.spell", typed, listed) == spelling.spell(typed) == spelled


@pytest.mark.parametrize(
    ("words", "accents"),
    [("limão carta", "ignored"), ("niño árbol", "ignored"), ("hände bäume grüne", "letters")],
)
def test_both_languages_assume_the_same_of_accents(node, words, accents):
    found = node.run("WordleSpelling.usualAccents", words.split())
    assert found == usual_accents(words.split()) == accents


def test_a_pasted_list_goes_on_only_in_its_own_language(node):
    data = {"guides": [], "en": word_list([*IGHT, "carta", "limbo", "lokao"])}
    foreign = word_list(["limão", "salão", "balão", "carta", "limbo"], wider="en")
    result = analyse(node, position(foreign, "salao-BBYGG"), data=data)
    assert (result["moves"], result["unlisted"]) == ([], [0])
    english = word_list(IGHT, wider="en")
    assert analyse(node, position(english, "salao-BBYGG"), data=data)["advice"] == "lokao"


def test_used_answers_are_weighed_as_python_weighs_them_and_are_marked(node):
    used = ("bight", "fight", "light", "might", "night", "right")
    rules = Used(used, date(2026, 1, 31)).weigh(wordle.Rules(IGHT, PROBES))
    moves = rank_moves(rules.start(), wordle.pricer, 1, ["night", "sight", "barns"]).moves
    asked = position(word_list(IGHT, None, IGHT + PROBES), used=[*used, "cigar"])
    result = analyse(node, asked, moves=[move.guess for move in moves])
    assert totals({"moves": map(asdict, moves)}, 34).items() <= totals(result, 34).items()
    assert [move["guess"] for move in result["moves"] if move.get("used")] == ["night"]
    left = node.run("WordleEngine.candidates", asked, {}, 3)
    assert [each.get("used") for each in left] == [None, None, True]


@pytest.mark.parametrize(
    ("changes", "standing"),
    [
        ({}, "proven"),
        ({"refused": ["trace"]}, "best-found"),
        ({"used": ["about", "other"]}, "best-found"),
        ({"guide": "popular-hard", "hard": True}, "best-found"),
    ],
)
def test_an_opening_is_proven_only_in_the_game_that_was_searched(node, site, changes, standing):
    asked = position("lists/en-5", "", guide="popular") | changes
    found = node.ask(site / "wordle", "analyse", asked, {"top": 1, "moves": []})
    assert found["standing"] == standing


def test_used_answers_take_the_page_off_its_guide(node, site):
    def advice(played, used, moves=()):
        asked = position("lists/en-5", played, guide="popular", used=used)
        return node.ask(site / "wordle", "analyse", asked, {"top": 1, "moves": list(moves)})

    played = "trace-BBBBB"
    guided = advice(played, [])
    assert advice(played, ["qqqqq"]) == guided
    heavy = [word for word, weight in lists.answers("popular", 5).items() if weight > 60]
    searched = advice(played, heavy)
    assert (guided["standing"], searched["standing"]) == ("proven", "best-found")
    assert searched["moves"][0]["value"] != guided["moves"][0]["value"]
    assert advice("", heavy)["moves"] == [{"guess": "trace", "value": None, "exact": False}]
    priced = advice("", heavy, ["trace"])
    assert priced["advice"] == "trace"
    assert priced["moves"][0]["value"] not in (None, advice("", [])["moves"][0]["value"])


@pytest.mark.parametrize(
    ("guess", "fault"),
    [
        ("3/2*8=12", None),
        ("-5+06=01", None),
        ("2*-3+6=0", None),
        ("1--2+3=6", None),
        ("2+3*4=20", "2+3*4 is 14, not 20. Work out * and / before + and -."),
        ("10/3*1=3", "10/3*1 is about 3.333, not 3."),
        ("12/0+1=1", "Nothing can be divided by 0."),
        ("12+34+56", "An equation needs exactly one = sign."),
        ("12=10+02", "After the = sign there must be just a number."),
        ("12*/34=5", "Before the = sign, each + - * or / needs a number on both sides."),
        ("2^3+1=09", "An equation has only digits and + - * / =, and not “^”."),
    ],
)
def test_any_true_equation_is_a_guess(node, guess, fault):
    assert node.run("WordleEquations.faultOf", guess) == fault


def test_every_answer_of_nerdle_is_a_true_equation(node):
    assert node.run("(all) => all.filter(WordleEquations.faultOf)", equations(8)) == []


@pytest.mark.parametrize("guide", ["popular", "popular-hard", "mini-nerdle"])
def test_a_guide_is_followed_and_priced_as_python_replays_it(node, site, guide):
    result = replay(read_strategy(site / f"strategies/wordle/{guide}.json"))
    rules = result.strategy.rules
    weight_of = rules.secret_weights or dict.fromkeys(rules.words, 1)
    listed = f"{guide}/words" if rules.signs else "lists/en-5"

    def total(step):
        """Guesses by weight, where a lost game counts as one more than there were."""
        weight = sum(weight_of[word] for word in step.position.secrets())
        if step.over:
            return 0 if step.position.won else weight
        return weight + sum(map(total, step.outcomes.values()))

    for step in [result.root, *list(result.root.moves)[::12]]:
        played = ",".join(map("-".join, step.turns))
        asked = position(listed, played, guide=guide, hard=rules.hard, length=rules.length)
        found = node.ask(site / "wordle", "analyse", asked, {"top": 1, "moves": [step.guess]})
        weight = sum(weight_of[word] for word in step.position.secrets())
        assert found["count"] == step.position.count
        if found["count"] > 40 or result.strategy.standing.key == "proven":
            assert found["advice"] == step.guess
            assert totals(found, weight)[step.guess][1] == total(step)
        assert found["standing"] == "proven" or found["count"] > 40


def test_an_empty_board_is_priced_from_the_ranked_openings(node, english):
    guide = {"name": "g", "openings": {}, "standings": {}, "ranked": "g/ranked"}
    ranked = {"ranked": [["trace", 3.5, 0], ["slate", 3.6, 0], ["adieu", 3.75, 0.25]]}
    data = {"guides": [guide], "g/ranked": ranked, "words": english}
    asked = position("words", guide="g", refused=["trace"])
    result = analyse(node, asked, moves=["adieu"], data=data)
    assert [(move["guess"], move["value"], move["lost"]) for move in result["moves"]] == [
        ("slate", pytest.approx(3.6, abs=1e-5), 0),
        ("adieu", pytest.approx(3.75, abs=1e-5), pytest.approx(0.25, abs=1e-5)),
    ]
