"""Random tokens, of which only a digest is stored."""

import hashlib
import secrets


def new_token(prefix: str) -> str:
    return prefix + secrets.token_hex(24)


def digest(token: str) -> str:
    """What is stored of a token. A fast hash will do, since a random token cannot be guessed."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
