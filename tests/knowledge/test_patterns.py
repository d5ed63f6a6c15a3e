"""grep's patterns mean what they do in Python, in every script, and never backtrack."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from madi.errors import InvalidRequest
from madi.knowledge.patterns import compile_pattern

LETTERS = "aAb_1 -\n연차éÉσςΣ٣\u3000😀"
characters = st.sampled_from(
    [
        *map(re.escape, LETTERS),
        ".",
        r"\w",
        r"\W",
        r"\d",
        r"\s",
        r"\S",
        "[가-힣]",
        r"[^\w-]",
        "[^a]",
        "(?-i:É)",
    ]
)
patterns = st.recursive(
    characters | st.sampled_from([r"\b", r"\B", "^", "$", r"\A", r"\Z"]),
    lambda inner: st.one_of(
        st.builds("{}{}".format, inner, inner),
        st.builds("({}|{})".format, inner, inner),
        st.builds("(?:{}){}".format, inner, st.sampled_from(["*", "+", "?", "+?", "{2}", "{,2}", "{2,}"])),
    ),
    max_leaves=6,
)


@settings(max_examples=500, deadline=None)
@given(patterns, st.lists(st.text(LETTERS, min_size=1, max_size=8), min_size=2, max_size=2))
def test_a_match_starts_where_python_finds_it(pattern, texts):
    prepare, regex = compile_pattern(pattern), re.compile(pattern, re.IGNORECASE | re.MULTILINE)
    for text in texts:
        search = prepare(text)
        for start in range(len(text) + 1):
            found = regex.search(text, start)
            assert search(start) == (found.start() if found else None)


@pytest.mark.parametrize(
    "pattern", [r"(\w+\s*)+x", r"\b(\w|\w\w)*\b!", "(가|.)" * 60 + "x", r"\w*\w*\w*\w*x"]
)
def test_a_pattern_that_would_backtrack_for_years_ends(pattern):
    assert compile_pattern(pattern)("가" * 100_000)(0) is None


@pytest.mark.parametrize(
    ("pattern", "cause"),
    [
        (r"(\w)\1", "back-references"),
        ("a(?=b)", "look-ahead"),
        ("a{1001}", "1,000"),
        (rf"\b({'|'.join(chr(0xAC00 + n) * 2 for n in range(70))})+", "different letters"),
    ],
)
def test_what_cannot_be_matched_says_why(pattern, cause):
    with pytest.raises(InvalidRequest, match=cause):
        compile_pattern(pattern)("".join(chr(0xAC00 + n) for n in range(70)))
