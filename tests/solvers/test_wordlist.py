import unicodedata
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solvers import InputError
from solvers.hangman.wordlist import parse_words

WORDS = ("cat", "niño", "straße", "word", "owl", "café")


def lines(form, words=WORDS):
    return "".join(form.format(word=word, n=n) + "\n" for n, word in enumerate(words, 1))


def parsed(text, column=None):
    return parse_words("list.txt", text if isinstance(text, bytes) else text.encode(), column)


FORMS = {
    "plain": lines("{word}"),
    "capitals": lines("{word}").title(),
    "spaces": lines("\u00a0 {word}\t "),
    "blank lines": lines("{word}\n"),
    "duplicates": lines("{word}") * 2,
    "decomposed": unicodedata.normalize("NFD", lines("{word}")),
    "quoted": lines('"{word}"'),
    "trailing commas": lines("{word},"),
    "one line": ", ".join(WORDS),
    "one line under a title": "Animals\n" + ",".join(WORDS),
    "wrapped lines": "cat, niño, straße,\nword, owl,\ncafé",
    "numbered": lines("{n}. {word}"),
    "numbered under a title": "Animals\n" + lines("{n}) {word}"),
    "numbered under a week": "Week 3\n" + lines("{n} {word}"),
    "numbered in two parts": "Easy\n" + lines("{n}. {word}").replace("4.", "\nHard\n1."),
    "lettered": lines("a) {word}"),
    "a sentence": "Animals: " + ", ".join(WORDS) + ".",
    "labelled lines": "Week 1: cat, niño, straße\nWeek 2: word, owl, café",
    "few notes": "Word,Notes\n" + lines("{word},").replace("owl,", "owl,tricky"),
    "few notes, ragged": "Word,Notes\n" + lines("{word}").replace("owl", "owl,tricky"),
    "few notes, no header": lines("{word},").replace("owl,", "owl,tricky"),
    "no counts yet": "Word,Count\n" + lines("{word},"),
    "title above capitals": "Spellings\n\n" + lines("{word}").title(),
    "bullets": lines("- {word}"),
    "counts": lines("{word} {n}00"),
    "counts first": lines("   {n}00 {word}"),
    "counts with a header": "word count\n" + lines("{word} {n}"),
    "counts in brackets": lines("{word} ({n})"),
    "header": "word\n" + lines("{word}"),
    "header with a capital": "Spelling\n" + lines("{word}"),
    "title and header": "Animals\nWord\n" + lines("{word}"),
    "title and header over capitals": "Animals\nWord\n" + lines("{word}").title(),
    "two headers": "Word list\nword\n" + lines("{word}"),
    "title with a gap": "Animals\n\n" + lines("{word}"),
    "title with a colon": "Animals:\n" + lines("{word}"),
    "title with a number": "Week 3\n" + lines("{word}"),
    "title with a comma": "Autumn, spellings\n" + lines("{word}"),
    "csv": lines("{word},{n}"),
    "csv with a header": "Rank,Word,Count\n" + lines("{n},{word},{n}0"),
    "csv with an odd header": "Nr,Animal,Seen\n" + lines("{n},{word},{n}0"),
    "csv with a blank corner": ",Animal\n" + lines("{n},{word}"),
    "csv with a title": "Animals,,\n,,\nrank,word,count\n" + lines("{n},{word},{n}0"),
    "csv with two titles": "Animals\nSaved,2026-01-02\n\nrank,word,count\n" + lines("{n},{word},3"),
    "csv with meanings": "word,meaning\n" + lines("{word},thing"),
    "csv with a note over two lines": "word,note\n" + lines('{word},"one\ntwo"'),
    "csv with a total": "word,count\n" + lines("{word},{n}00") + 'Total,"2,100"',
    "semicolons": "sep=;\nWort;Anteil\n" + lines("{word};0,{n}"),
    "tabs": "Animals\nrank\tword\tcount\n" + lines("{n}\t{word}\t1,{n}00"),
    "thousands": lines('{word},"1,{n}00"'),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_words(form):
    assert parsed(FORMS[form]).words == WORDS


@given(
    st.sampled_from(sorted(FORMS)),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]),
    st.sampled_from(["\n", "\r\n", "\r"]),
)
def test_any_encoding_and_line_ending(form, encoding, ending):
    text = unicodedata.normalize("NFC", FORMS[form]).replace("\n", ending)
    assert parsed(text.encode(encoding)).words == WORDS


@given(
    st.lists(st.text("abcxyzéñßжшя", min_size=1, max_size=9), min_size=1, unique=True),
    st.sampled_from(["{word}", "{n}. {word}", "{word} {n}", "{n},{word},7", "{word};{n}"]),
)
def test_any_words_come_back(words, form):
    assert parsed(lines(form, words)).words == tuple(words)


@given(
    st.binary() | st.text('ab ,;\t"\n\r1.:Word').map(str.encode), st.sampled_from([None, "2", "x"])
)
def test_anything_gives_words_or_a_message(data, column):
    with suppress(InputError):
        assert all(word == word.lower().strip() != "" for word in parsed(data, column).words)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_other_alphabets(encoding):
    assert parsed("Слово\nЁЖ\nчай\nकिताब\n".encode(encoding)).words == ("ёж", "чай", "किताब")


def test_total_is_a_word_unless_its_count_adds_up():
    assert parsed("1,cat\n2,dog\n3,total\n").words == ("cat", "dog", "total")
    assert parsed("cat,9\ndog,5\ntotal,3\n").words == ("cat", "dog", "total")


def test_a_first_word_that_could_be_a_title_is_reported_and_can_be_named():
    text = "Animals\n" + lines("{word}")
    assert parsed(text).doubtful == "Animals"
    assert parsed(text.lower()).doubtful == parsed(text.title()).doubtful == ""
    assert parsed("Tiere\n\nHund\nKatze\nlaufen").doubtful == "Tiere"
    assert parsed(text, "animals").words == WORDS


def test_other_entries_are_skipped_and_reported():
    source = parsed("cat\nice cream\ndon't\n20,000\ndog\nowl\n\"elk\nyak\n")
    assert source.skipped == ("ice cream", "don't", "20,000")
    assert source.words == ("cat", "dog", "owl", "elk", "yak")


@pytest.mark.parametrize(
    ("column", "words"),
    [("Spanish", ("gato", "perro")), ("english", ("cat", "dog")), ("2", ("gato", "perro"))],
)
def test_an_ambiguous_column_must_be_picked(column, words):
    table = "English,Spanish,Count\ncat,gato,1\ndog,perro,2\n"
    with pytest.raises(InputError, match=r'1 \("English"\) or 2 \("Spanish"\).*--column'):
        parsed(table)
    assert parsed(table, column).words == words
    assert parsed("English,Spanish\ncat,gato\ndog,perro", column).words == words


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"PK\3\4\x14\0\6\0", "save it as CSV"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0\0\0\0\3\0", "save it as CSV"),
        (b"%PDF-1.7\ncat\n", "save it as CSV"),
        ("кошка\nсобака".encode("cp1251"), "save it as UTF-8"),
        (b"cat\ndo\0g\nowl\n", "save it as CSV"),
        ("кот\nдом".encode("cp1251"), "save it as UTF-8"),
        (b"", "no words"),
        (b"rank,word,count\n", "no words"),
        (b"word,count\n,12\n,7\n", "no words"),
        ("\n".join(map(chr, range(0x4E00, 0x4F00))).encode(), "different letters"),
    ],
)
def test_a_file_that_is_no_list_is_refused(data, message):
    with pytest.raises(InputError, match=message):
        parsed(data)
