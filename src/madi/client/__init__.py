"""The Python client. What this module exports is public; the modules beside it are not."""

from madi.client.asynchronous import AsyncClient, AsyncStream
from madi.client.errors import ApiError, ClientError, Unreachable
from madi.client.records import Document, Message, MessageFields, Reply, Session
from madi.client.synchronous import Client, Stream

__all__ = [
    "ApiError",
    "AsyncClient",
    "AsyncStream",
    "Client",
    "ClientError",
    "Document",
    "Message",
    "MessageFields",
    "Reply",
    "Session",
    "Stream",
    "Unreachable",
]
