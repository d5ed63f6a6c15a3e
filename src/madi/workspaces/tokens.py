"""Random tokens, of which only a digest is stored."""

import hashlib
import secrets


def new_token(prefix: str) -> str:
    return prefix + secrets.token_hex(24)


def digest(token: str) -> str:
    """A fast hash will do: the token is random, so there is nothing to guess."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
