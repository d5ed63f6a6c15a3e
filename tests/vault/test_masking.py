import base64
import json
from urllib.parse import quote, quote_plus

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from madi.vault.masking import Masker

SECRET = 'sk/비밀+ "x"\\<%41>😀\n~~~???0123456789abcdefghijklmnopqrstuvwxyz'
ENCODINGS = {
    "plain": str,
    "json": lambda text: json.dumps(text)[1:-1],
    "json in utf-8": lambda text: json.dumps(text, ensure_ascii=False)[1:-1],
    "json for html": lambda text: json.dumps(text)[1:-1].replace("/", "\\/").replace("<", "\\u003C"),
    "url": quote,
    "form": quote_plus,
    "every byte": lambda text: "".join(f"%{byte:02x}" for byte in text.encode()),
}
BASE64 = {
    "standard": lambda data: base64.b64encode(data).decode(),
    "url-safe": lambda data: base64.urlsafe_b64encode(data).decode().rstrip("="),
    "wrapped": lambda data: base64.encodebytes(data).decode(),
    "wrapped in json": lambda data: json.dumps(base64.encodebytes(data).decode()),
    "in a url": lambda data: quote(base64.b64encode(data), safe=""),
}
masker = Masker({"KEY": SECRET})


@pytest.mark.parametrize("encode", ENCODINGS.values(), ids=ENCODINGS)
@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.text(max_size=20))
def test_a_secret_is_replaced_and_the_text_around_it_kept(encode, tail):
    secret = SECRET + tail.rstrip()
    masked = Masker({"KEY": secret}).mask(f"a%20\\n«{encode(secret)}»\n«{encode(secret)}»")
    assert masked == "a%20\\n«[secret:KEY]»\n«[secret:KEY]»"


@pytest.mark.parametrize("encode", BASE64.values(), ids=BASE64)
@pytest.mark.parametrize("offset", [0, 1, 2, 50])
def test_base64_is_masked_at_any_alignment_leaving_no_bit_of_the_secret(encode, offset):
    other = SECRET.swapcase()[:-1] + "!"
    one, two = (
        Masker({"KEY": secret}).mask(encode(b"u" * offset + secret.encode() + b"rest"))
        for secret in (SECRET, other)
    )
    assert one == two and one.count("[secret:KEY]") == 1


def test_the_line_after_base64_stays_a_line():
    assert Masker({"K": "123456789"}).mask("MTIzNDU2Nzg5\n  next") == "[secret:K]\n  next"


@pytest.mark.parametrize("encode", [*ENCODINGS.values(), lambda text: BASE64["wrapped"](text.encode())])
def test_no_cut_shows_the_head_of_a_secret(encode):
    text = "." * 1000 + encode(SECRET) + "." * 1000
    for cut in range(1000, len(text), 7):
        masked = masker.mask(text[:cut], truncated=True)
        assert masked.startswith("...") and masked.strip(".=\n") in ("", "[secret:KEY]")


def test_overlapping_secrets_leave_nothing_of_either():
    assert Masker({"A": "aaaa-bbbb", "B": "bbbb-cccc"}).mask("<aaaa-bbbb-cccc>") == "<[secret:A]>"


def test_other_text_is_left_alone():
    text = "1234567 100% %ff%e0%80%80 \\ud800 \ud800 \\x"
    assert Masker({"PIN": "1"}).mask(text, truncated=True) == masker.mask(text) == text


def test_a_short_value_is_hidden_as_a_word_unless_it_is_looked_for_anywhere():
    text = "pin=1234, 1234입니다, order 912345, MTIzNA=="
    assert Masker({"P": "1234"}).mask(text) == "pin=[secret:P], [secret:P]입니다, order 912345, [secret:P]=="
    assert Masker({"P": "12"}, anywhere=True).mask("9123") == "9[secret:P]3"


def test_a_value_that_starts_with_another_is_hidden_under_its_own_name():
    assert Masker({"A": "abcd", "B": "abcd-efgh"}).mask("abcd-efgh") == "[secret:B]"


def test_masking_twice_changes_nothing_more():
    twice = Masker({"A": "secret", "B": "e"}, anywhere=True)
    assert twice.mask(twice.mask("a secret, e")) == "a [secret:A], [secret:B]"
