"""Fetching an attachment from its `origin_url`."""

import re
from dataclasses import dataclass
from pathlib import Path

import aiohttp
from yarl import URL

from madi.common.outbound import Blocked, Outbound
from madi.errors import InvalidRequest
from madi.files.blobs import CHUNK_BYTES, Blobs
from madi.files.names import MIME_PATTERN, given_name
from madi.worker.slots import Slots

_TIMEOUT = aiohttp.ClientTimeout(total=300, sock_connect=15, sock_read=30)
_slots = Slots(100, 1_000)  # each holds a connection and a file for minutes


@dataclass(frozen=True)
class Fetched:
    filename: str
    mime: str | None
    size: int


def name_in(url: str) -> str:
    try:
        return given_name(URL(url).name)
    except ValueError:
        return given_name("")


async def fetch(url: str, path: Path, outbound: Outbound, blobs: Blobs) -> Fetched:
    """Download to `path`. A refusal never repeats the address, which may hold a credential."""
    try:
        async with _slots.slot(), outbound.session.get(url, timeout=_TIMEOUT) as response:
            if response.status != 200:
                raise InvalidRequest(f"origin_url answered with status {response.status}.")
            blobs.check_size(response.content_length or 0)
            size = await blobs.spool(response.content.iter_chunked(CHUNK_BYTES), path)
            named = response.content_disposition and response.content_disposition.filename
            mime = response.content_type if re.fullmatch(MIME_PATTERN, response.content_type) else None
            return Fetched(given_name(named) if named else name_in(url), mime, size)
    except Blocked as error:
        raise InvalidRequest(str(error)) from error
    except (ValueError, aiohttp.NonHttpUrlClientError) as error:
        raise InvalidRequest("origin_url is not an http or https address.") from error
    except TimeoutError as error:
        raise InvalidRequest("origin_url took too long to answer.") from error
    except aiohttp.ClientError as error:
        raise InvalidRequest(f"origin_url could not be fetched ({type(error).__name__}).") from error
