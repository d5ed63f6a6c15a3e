"""Replies and refusals as the results of tool calls."""

import msgspec
from mcp import types

from madi.errors import Refusal
from madi.turns.reply import Reply


def _json(value: object) -> types.TextContent:
    return types.TextContent(text=msgspec.json.encode(value).decode())


def of_data(data: object, *, is_error: bool = False) -> types.CallToolResult:
    return types.CallToolResult(
        content=[_json(data)], structured_content=msgspec.to_builtins(data), is_error=is_error
    )


def of_refusal(refusal: Refusal) -> types.CallToolResult:
    """A result, not a protocol error, so that the calling model reads it and can do better."""
    details = {"details": refusal.details} if refusal.details else {}
    return of_data({"error": {"code": refusal.code, "message": refusal.message, **details}}, is_error=True)


def of_reply(reply: Reply) -> types.CallToolResult:
    whole = msgspec.to_builtins(reply)
    content: list[types.ContentBlock] = [types.TextContent(text=reply.output)] if reply.output else []
    # Many hosts show their model `content` alone, and it needs the session's id to go on.
    content.append(_json({name: value for name, value in whole.items() if name not in ("output", "usage")}))
    content += (
        types.ResourceLink(name=file.filename, uri=file.download_url, mime_type=file.mime, size=file.size)
        for file in reply.attachments or ()
    )
    return types.CallToolResult(content=content, structured_content=whole, is_error=not reply.success)
