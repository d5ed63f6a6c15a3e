"""Reading HTTP's Retry-After."""

import re
import time
from email.utils import mktime_tz, parsedate_tz


def seconds_in(retry_after: str | None) -> float | None:
    """The wait that it asks for, as a number or a date. None if it is missing or unreadable."""
    if not retry_after:
        return None
    if re.fullmatch(r"[0-9]+(\.[0-9]+)?", retry_after):
        return float(retry_after)
    try:
        date = parsedate_tz(retry_after)
        return max(0.0, mktime_tz(date) - time.time()) if date else None
    except (ValueError, OverflowError):
        return None
