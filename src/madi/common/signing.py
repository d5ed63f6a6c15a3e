"""The secret key, and the keys and signed tokens that derive from it."""

import base64
import hmac
import time
from typing import Any

import jwt

from madi.errors import Unauthorized


class Signer:
    def __init__(self, secret_key: str) -> None:
        self._secret_key = secret_key.encode()

    def derive(self, purpose: str) -> bytes:
        """A 32-byte key for this purpose alone."""
        return hmac.digest(self._secret_key, f"madi {purpose}".encode(), "sha256")

    def webhook_secret(self, workspace_id: str) -> str:
        """What a workspace's callbacks and webhooks are signed with, as Standard Webhooks writes it."""
        return "whsec_" + base64.b64encode(self.derive(f"webhook {workspace_id}")).decode()

    def sign(self, purpose: str, claims: dict[str, Any], seconds: float) -> str:
        return jwt.encode({**claims, "exp": round(time.time() + seconds)}, self.derive(purpose), "HS256")

    def verify(self, purpose: str, token: str) -> dict[str, Any]:
        try:
            return jwt.decode(token, self.derive(purpose), ["HS256"], {"require": ["exp"]})
        except jwt.ExpiredSignatureError as error:
            raise Unauthorized(f"This {purpose} has expired.") from error
        except jwt.InvalidTokenError as error:
            raise Unauthorized(f"This {purpose} is not valid.") from error
