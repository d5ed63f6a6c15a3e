"""The errors with which a request is refused. Any layer may raise one, and each API has its own format."""

from typing import Any, ClassVar


class Refusal(Exception):
    status: ClassVar[int]
    code: ClassVar[str]

    def __init__(self, message: str, *, details: Any = None, retry_after: int | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.details = details
        self.retry_after = retry_after


class InvalidRequest(Refusal):
    """The request is malformed, or a field has a value that it cannot have."""

    status, code = 400, "invalid_request"


class Unauthorized(Refusal):
    """The credential is missing, wrong, expired or revoked."""

    status, code = 401, "unauthorized"


class BudgetExceeded(Refusal):
    """A token budget of the workspace is used up."""

    status, code = 402, "budget_exceeded"


class Forbidden(Refusal):
    """The credential lacks a scope or a role, which the message names."""

    status, code = 403, "forbidden"


class NotFound(Refusal):
    """It does not exist, or belongs to another workspace."""

    status, code = 404, "not_found"


class Conflict(Refusal):
    """The request contradicts what is stored."""

    status, code = 409, "conflict"


class SessionBusy(Conflict):
    """The session has a turn in progress."""

    code = "session_busy"


class AlreadyDecided(Conflict):
    """The approval was decided, expired or cancelled before."""

    code = "already_decided"


class IdempotencyConflict(Conflict):
    """The Idempotency-Key was used before with another body."""

    code = "idempotency_conflict"


class TooLarge(Refusal):
    """The request is past a size limit, which the message names."""

    status, code = 413, "too_large"


class RateLimited(Refusal):
    """The credential made too many requests. Wait for Retry-After seconds."""

    status, code = 429, "rate_limited"


class Unavailable(Refusal):
    """The server cannot serve this now. Try again after Retry-After seconds."""

    status, code = 503, "unavailable"

    def __init__(self, message: str, *, retry_after: int = 1) -> None:
        super().__init__(message, retry_after=retry_after)


class SetupError(Exception):
    """Madi cannot start or run a command as it is set up. The message tells the operator what to change."""
