"""The OpenAPI document: what FastAPI derives from the routes, with events and refusals added."""

from collections import defaultdict
from typing import Any

import msgspec
from fastapi import FastAPI

from madi import errors
from madi.events import EVENT_TYPES
from madi.turns.reply import Reply

_REF = "#/components/schemas/{name}"
_TEXT = {"type": "string"}
_DIGITS = _TEXT | {"pattern": "^[0-9]+$"}


def ref(name: str) -> dict[str, str]:
    return {"$ref": _REF.format(name=name)}


# The type is spelled out, or FastAPI would add "string".
STREAM_CONTENT = {"text/event-stream": {"schema": {"type": "object", **ref("StreamFrame")}}}
# For MCP, A2A and OpenAI, whose own specifications say what the messages hold.
ANY_STREAM = {"text/event-stream": {"schema": {"type": "object"}}}


def refusals(*kinds: type[errors.Refusal]) -> dict[int | str, dict[str, Any]]:
    """For a route's `responses`. `complete` adds the envelope, and the refusals that any route may give."""
    lines = defaultdict(list)
    for kind in kinds:
        lines[kind.status].append(f"`{kind.code}`: {kind.__doc__}")
    return {status: {"description": "\n\n".join(each)} for status, each in lines.items()}


def complete(app: FastAPI) -> dict[str, Any]:
    document = FastAPI.openapi(app)
    schemas = document["components"]["schemas"]
    for framework_only in ("HTTPValidationError", "ValidationError"):
        schemas.pop(framework_only, None)
    schemas.update(_event_schemas() | _refusal_schemas())
    for path, operations in document["paths"].items():
        for operation in operations.values():
            _add_refusals(operation, path)
    return document


def _add_refusals(operation: dict[str, Any], path: str) -> None:
    envelope = "AccountApiError" if path.startswith("/v1/") else "ChatApiError"
    responses = operation["responses"]
    kinds: list[type[errors.Refusal]] = [errors.Unavailable]
    if responses.get("422", {}).get("description") == "Validation Error":
        del responses["422"]
        kinds.append(errors.InvalidRequest)
    if "security" in operation:
        kinds += [errors.Unauthorized, errors.Forbidden, errors.NotFound, errors.RateLimited]
    if "{" in path:
        kinds.append(errors.NotFound)
    if "requestBody" in operation:
        kinds += [errors.InvalidRequest, errors.TooLarge]
    for status, response in refusals(*dict.fromkeys(kinds)).items():
        responses.setdefault(str(status), response)
    for status, response in responses.items():
        if int(status) >= 400:
            response.setdefault("content", {"application/json": {"schema": ref(envelope)}})
        if status in ("429", "503"):
            response["headers"] = {"Retry-After": {"description": "Seconds.", "schema": {"type": "integer"}}}
    operation["responses"] = dict(sorted(responses.items()))


def _event_schemas() -> dict[str, Any]:
    _, schemas = msgspec.json.schema_components([*EVENT_TYPES.values(), Reply], ref_template=_REF)
    frames = [
        _object({"event": {"const": name}, "data": _json_text(ref(kind.__name__))}, id=_DIGITS)
        | {"title": name}
        for name, kind in EVENT_TYPES.items()
    ]
    description = (
        "One Server-Sent Events frame. `data` is one line of JSON. Ids rise through the session and may have "
        "gaps. Ignore events and fields that you do not know."
    )
    return schemas | {"StreamFrame": {"description": description, "oneOf": frames}}


def _refusal_schemas() -> dict[str, Any]:
    cause = {"code": _TEXT, "message": _TEXT}
    rpc_cause = _object({"code": {"type": "integer"}, "message": _TEXT}, data={})
    return {
        "JsonRpcError": _object({"jsonrpc": {"const": "2.0"}, "error": rpc_cause}, id={}),
        "ChatApiError": _object({"error": _object(cause, details={})}),
        "AccountApiError": _object({"status": {"type": "integer"}, **cause}, errors={}),
    }


def _json_text(schema: dict[str, str]) -> dict[str, Any]:
    return _TEXT | {"contentMediaType": "application/json", "contentSchema": schema}


def _object(required: dict[str, Any], **optional: Any) -> dict[str, Any]:
    return {"type": "object", "properties": required | optional, "required": list(required)}
