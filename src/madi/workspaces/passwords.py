"""Hashing passwords with Argon2id. Each call is slow by design: keep it off the loop and out of writes."""

import secrets
import unicodedata

from madi.errors import InvalidRequest

_SHORTEST, _LONGEST = 8, 256


def generate_password() -> str:
    return secrets.token_hex(12)


def hash_password(password: str) -> str:
    from argon2 import PasswordHasher

    if not _SHORTEST <= len(password := unicodedata.normalize("NFC", password)) <= _LONGEST:
        raise InvalidRequest(f"A password has {_SHORTEST} to {_LONGEST} characters.")
    return PasswordHasher().hash(password)


def matches(password: str, password_hash: str | None) -> bool:
    """Check a password. It takes as long with no hash, so timing does not tell who has an account."""
    from argon2 import PasswordHasher
    from argon2.exceptions import VerifyMismatchError

    password = unicodedata.normalize("NFC", password)
    if not password_hash:
        PasswordHasher().hash(password)
        return False
    try:
        return PasswordHasher().verify(password_hash, password)
    except VerifyMismatchError:
        return False
