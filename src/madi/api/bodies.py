"""Reading JSON bodies within the limits, and field types that several routes share."""

import json
import math
from collections.abc import AsyncIterator, Callable, Coroutine
from functools import cached_property, partial
from typing import Annotated, Any, TypeVar

from fastapi import Request, Response
from fastapi.dependencies.utils import get_flat_params
from fastapi.params import Query
from fastapi.routing import APIRoute
from pydantic import AfterValidator, BeforeValidator, FailFast
from starlette.datastructures import Headers
from starlette.requests import ClientDisconnect

from madi.api.dependencies import runtime_of
from madi.api.unknown_names import unknown_parameter
from madi.common.text import storable, storable_json
from madi.errors import InvalidRequest, TooLarge

T = TypeVar("T")
Handler = Callable[[Request], Coroutine[Any, Any, Response]]


def _exact(text: str) -> str:
    if storable(text) != text:
        raise ValueError("must not hold NUL or a lone surrogate")
    return text


Prose = Annotated[str, BeforeValidator(storable_json)]
"""Text for people and models, in which a broken character is replaced."""
Identifier = Annotated[str, AfterValidator(_exact)]
"""Text that names something. Replacing a character could make two names one, so it is refused."""
JsonObject = Annotated[dict[str, Any], BeforeValidator(storable_json)]
Items = Annotated[list[T], FailFast()]
"""For every list in a body. One can hold a million bad items, and describing them all takes gigabytes."""


class JsonRoute(APIRoute):
    """Takes the body as JSON whatever its Content-Type says, since `curl -d` says something else.

    A list, or any other `GET` with filters, refuses a query parameter that it does not have.
    """

    def get_route_handler(self) -> Handler:
        handle = super().get_route_handler()
        if self.methods == {"GET"} and (known := self._query_parameters()):
            return partial(_with_known_query, handle, known)
        if self.body_field is None:
            return handle

        async def handle_json(request: Request) -> Response:
            return await handle(_JsonRequest(request, await _read_body(request)))

        return handle_json

    def _query_parameters(self) -> set[str]:
        names = {each.alias for each in get_flat_params(self.dependant) if isinstance(each.field_info, Query)}
        is_v1_list = "count" in getattr(self.response_model, "model_fields", ())
        return names | {"size"} if is_v1_list else names  # a client asks for it before it knows of any pages


async def _with_known_query(handle: Handler, known: set[str], request: Request) -> Response:
    response = await handle(request)  # first, so that a wrong credential is refused as that
    for name in request.query_params:
        if name not in known:
            raise unknown_parameter(name, known)
    return response


class _JsonRequest(Request):
    def __init__(self, request: Request, body: bytes) -> None:
        super().__init__(request.scope, request.receive)
        self._body = body

    @cached_property
    def headers(self) -> Headers:
        return Headers(raw=[(b"content-type", b"application/json"), *self.scope["headers"]])

    async def json(self) -> Any:
        try:
            return _parse(self._body, runtime_of(self).settings.max_json_depth)
        except InvalidRequest as refusal:
            # No model takes a list. So this fails validation, which comes after the credential's check.
            return [refusal]


def _parse(body: bytes, max_depth: int) -> Any:
    try:
        value = json.loads(body, parse_float=_finite, parse_constant=_finite)
        if not _deeper_than(max_depth, value):
            return value
    except RecursionError:
        pass
    except ValueError as error:
        raise InvalidRequest(f"The body is not valid JSON: {error}") from None
    raise InvalidRequest(f"The body is nested more than {max_depth} levels deep.")


async def _read_body(request: Request) -> bytes:
    limit = runtime_of(request).settings.max_body_bytes
    too_large = TooLarge(f"The body is larger than the limit of {limit:,} bytes.")
    if int(request.headers.get("content-length", 0)) > limit:
        raise too_large
    body = bytearray()
    async for part in chunks_of(request):
        body += part
        if len(body) > limit:
            raise too_large
    return bytes(body)


async def chunks_of(request: Request) -> AsyncIterator[bytes]:
    try:
        async for chunk in request.stream():
            yield chunk
    except ClientDisconnect:
        raise InvalidRequest("The connection closed before the body had arrived.") from None


def _finite(number: str) -> float:
    """Parse a float. Python reads 1e999 as infinity, which would be stored as null, so that is refused."""
    if not math.isfinite(value := float(number)):
        raise ValueError(f"{number:.40} is not a finite number")
    return value


def _deeper_than(limit: int, value: Any) -> bool:
    level = [value]
    for _ in range(limit):
        if not level:
            return False
        level = [
            child
            for parent in level
            if isinstance(parent, dict | list)
            for child in (parent.values() if isinstance(parent, dict) else parent)
        ]
    return any(isinstance(each, dict | list) for each in level)
