"""A client's message: the start of a turn, or the answer to its question."""

import json
import re
from typing import Any

from a2a import types
from a2a.utils.errors import ContentTypeNotSupportedError
from google.protobuf.json_format import MessageToDict  # type: ignore[import-untyped]

from madi.api.bodies import Identifier
from madi.api.chat.approvals import Decision
from madi.api.protocols.request import Attached, InlineFile, ProtocolRequest, parse
from madi.errors import InvalidRequest
from madi.files.names import MIME_PATTERN
from madi.turns import waits
from madi.turns.turn import Turn

HOW_TO_ANSWER = 'Answer with the data part {"approval_id": "…", "decision": "allow" or "deny"}.'
_OPTIONS = (
    "caller_id",
    "context",
    "scenario",
    "slots",
    "response_schema",
    "on_busy",
    "max_turns",
    "max_response_seconds",
)
_MAX_KEY = 255


class _Answer(Decision):
    approval_id: Identifier


def check_parts(message: types.Message) -> None:
    """The SDK reads a part of an unknown kind as an empty one."""
    for number, part in enumerate(message.parts):
        if part.WhichOneof("content") is None:
            raise ContentTypeNotSupportedError(f"parts.{number}: has none of text, data, url and raw.")
        if part.HasField("raw") and part.media_type and not re.fullmatch(MIME_PATTERN, part.media_type):
            raise ContentTypeNotSupportedError(f"parts.{number}.mediaType: is not a media type.")


async def start(request: ProtocolRequest, params: types.SendMessageRequest) -> Turn:
    message = params.message
    metadata = _plain(params.metadata) | _plain(message.metadata)
    texts: list[str] = []
    attached: list[Attached] = []
    for part in message.parts:
        match part.WhichOneof("content"):
            case "text":
                texts.append(part.text)
            case "data":
                texts.append(json.dumps(_plain(part.data), ensure_ascii=False))
            case "url":
                attached.append({"origin_url": part.url, "filename": part.filename or None})
            case "raw":
                attached.append(InlineFile(part.filename, part.media_type or None, part.raw))
    fields = {name: metadata[name] for name in _OPTIONS if name in metadata} | {
        "command": "\n\n".join(texts),
        "session_id": message.context_id or None,
        "new_session": not message.context_id,
    }
    key = request.http.headers.get("Idempotency-Key")
    if key and len(key) > _MAX_KEY:
        raise InvalidRequest(f"Idempotency-Key: longer than the limit of {_MAX_KEY} characters.")
    return await request.start(fields, attached, key=key)


async def decide(request: ProtocolRequest, turn: Turn, message: types.Message) -> None:
    """Words never decide: a calling model writes those, and they may be meant for an earlier question."""
    answers = [parse(_Answer, _plain(part.data)) for part in message.parts if part.HasField("data")]
    if len(answers) != 1:
        raise InvalidRequest(f"This task waits for a decision. {HOW_TO_ANSWER}")
    (answer,) = answers
    approval = await request.runtime.database.read(waits.find, request.workspace_id, answer.approval_id)
    if approval is None or approval.turn_id != turn.id:
        raise InvalidRequest("approval_id: this task has no such approval.")
    await request.runtime.turns.resolve(request.answerer, approval.id, answer.as_answer())


def _plain(value: object) -> Any:
    """Protobuf has only floats, so whole numbers are made integers again."""
    return json.loads(
        json.dumps(MessageToDict(value)),
        parse_float=lambda text: int(number) if (number := float(text)).is_integer() else number,
    )
