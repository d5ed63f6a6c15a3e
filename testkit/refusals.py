"""What real providers refuse. The scripted model refuses all of it at once, in every test."""

import re
from itertools import pairwise

from jsonschema import Draft202012Validator, SchemaError

_NAME = re.compile(r"[a-zA-Z0-9_-]{1,64}")
_checked = set()


def fault_in(body):
    faults = _responses_faults(body) if "input" in body else _chat_faults(body)
    return next(faults, None) or next(_tool_faults(body.get("tools", [])), None)


def _chat_faults(body):
    model, messages = body["model"], [each for each in body["messages"] if each["role"] != "system"]
    if re.match(r"gpt-(5\.6|[6-9])", model) and "tools" in body and body.get("reasoning_effort") != "none":
        yield (
            f"Function tools with reasoning_effort are not supported for {model} in /v1/chat/completions. "
            "To use function tools, use /v1/responses or set reasoning_effort to 'none'."
        )
    if messages[0]["role"] != "user":
        yield "The first message must be the user's."
    for before, after in pairwise(each["role"] for each in messages):
        if before == after != "tool" or (before, after) == ("tool", "user"):
            yield f"Roles must alternate, but {after} follows {before}."

    unanswered = []
    for message in messages:
        if message["role"] == "tool":
            if not unanswered or message["tool_call_id"] != unanswered.pop(0):
                yield f"The result {message['tool_call_id']} is not that of the next call."
        elif unanswered:
            break
        if not (message.get("content") or message.get("tool_calls")):
            yield "A message must have content or calls."
        for call in message.get("tool_calls", ()):
            unanswered.append(call["id"])
            if not _NAME.fullmatch(call["function"]["name"]):
                yield "A past call's name does not match the pattern."
            if model.startswith("mistral") and not re.fullmatch("[a-zA-Z0-9]{9}", call["id"]):
                yield f"Call id was {call['id']} but must be a-z, A-Z, 0-9, with a length of 9."
            if model.startswith("deepseek") and "reasoning_content" not in message:
                yield "Missing `reasoning_content` field in the assistant message."
    if unanswered:
        yield f"These calls have no result: {', '.join(unanswered)}."


def _responses_faults(body):
    if "temperature" in body and body.get("reasoning", {}).get("effort") != "none":
        yield "Unsupported parameter: 'temperature' is not supported with this model."
    if body.get("max_output_tokens", 16) < 16:
        yield "Invalid 'max_output_tokens': integer below minimum value."
    for before, item in pairwise([{}, *body["input"], {}]):
        if before.get("type") == "reasoning" and before["id"] != f"rs_{item.get('id')}":
            yield f"Item '{before['id']}' was provided without its required following item."
        if before.get("type") == "reasoning" and "encrypted_content" not in before:
            yield f"Item with id '{before['id']}' not found. Nothing is stored."
    calls, outputs = (
        [item["call_id"] for item in body["input"] if item.get("type") == kind]
        for kind in ("function_call", "function_call_output")
    )
    if calls != outputs:
        yield "No tool output found for function call."


def _tool_faults(tools):
    if len(tools) > 128:
        yield f"Invalid 'tools': array too long. Expected an array with maximum length 128, got {len(tools)}."
    for tool in tools:
        name, schema = (function := tool.get("function", tool))["name"], function["parameters"]
        if (key := repr(schema)) in _checked:
            continue
        if schema.get("type") != "object" or schema.keys() & {"anyOf", "oneOf", "allOf", "enum", "not"}:
            yield f"Invalid schema for function '{name}': its top level must be a plain object."
        if any(
            part.get("type") == "array" and not isinstance(part.get("items"), dict) for part in _parts(schema)
        ):
            yield f"Invalid schema for function '{name}': array schema missing items."
        try:
            Draft202012Validator.check_schema(schema)
        except SchemaError as error:
            yield f"Invalid schema for function '{name}': {error.message}"
        _checked.add(key)


def _parts(value):
    if isinstance(value, dict):
        yield value
    for inner in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from _parts(inner)
