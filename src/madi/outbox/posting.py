"""One attempt at a delivery, signed as Standard Webhooks, and what the receiver's answer means."""

from dataclasses import dataclass

import aiohttp

from madi.common.outbound import Blocked, Outbound
from madi.common.retry_after import seconds_in
from madi.common.signing import Signer
from madi.db.columns import now
from madi.outbox.store import Delivery

ATTEMPT_SECONDS = 15
_LONGEST_RETRY_AFTER = 86_400


@dataclass(frozen=True)
class Failure:
    reason: str
    """Never with the address, which may hold a token."""
    status: int | None = None
    retry_after: float = 0


async def post(
    outbound: Outbound, signer: Signer, delivery: Delivery, url: str, body: bytes
) -> Failure | None:
    try:
        async with outbound.session.post(
            url,
            data=body,
            headers=_headers(signer, delivery, body),
            allow_redirects=False,
            timeout=aiohttp.ClientTimeout(total=ATTEMPT_SECONDS),
        ) as response:
            if 200 <= response.status < 300:
                return None
            wait = seconds_in(response.headers.get("Retry-After")) or 0
            return Failure(f"HTTP {response.status}", response.status, min(wait, _LONGEST_RETRY_AFTER))
    except Blocked as error:
        return Failure(str(error))
    except Exception as error:  # whatever an address or an answer causes, it fails this delivery only
        return Failure(type(error).__name__)


def _headers(signer: Signer, delivery: Delivery, body: bytes) -> dict[str, str]:
    from standardwebhooks import Webhook

    sent_at = now()
    webhook = Webhook(signer.webhook_secret(delivery.workspace_id))
    return {
        "Content-Type": "application/json",
        "webhook-id": delivery.id,
        "webhook-timestamp": str(int(sent_at.timestamp())),
        "webhook-signature": webhook.sign(delivery.id, sent_at, body.decode()),
    }
