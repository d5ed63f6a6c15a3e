"""Chat completions: the body of a request, and the chunks of its answer."""

from typing import Any

import msgspec
from msgspec import Struct

from madi.models.interface import (
    AssistantMessage,
    ModelMessage,
    Request,
    TextSink,
    ToolCall,
    ToolMessage,
    UserMessage,
)
from madi.models.normalize import result_text
from madi.models.openai.body import Json, data_url, opaque, opaque_for, temperature, without_none
from madi.models.openai.fragments import CallAssembler, CallFragment, joined_details
from madi.models.openai.stream import InputDetails, StreamReader, TokenCounts
from madi.models.profile import Profile


def chat_body(request: Request, profile: Profile, origin: str) -> Json:
    messages = [_message(message, profile, origin) for message in request.messages]
    if prompt := request.system_prompt:
        messages.insert(0, {"role": "system", "content": prompt})
    tools = [{"type": "function", "function": msgspec.structs.asdict(tool)} for tool in request.tools]
    schema = {"name": "response", "schema": request.response_schema}
    return without_none(
        messages=messages,
        stream=True,
        stream_options={"include_usage": True},
        tools=tools or None,
        response_format={"type": "json_schema", "json_schema": schema} if request.response_schema else None,
        max_tokens=request.options.max_output_tokens,
        temperature=temperature(request.options, profile),
        reasoning_effort=profile.effort(request.options.reasoning),
    )


def _message(message: ModelMessage, profile: Profile, origin: str) -> Json:
    match message:
        case UserMessage(text, ()):
            return {"role": "user", "content": text}
        case UserMessage(text, images):
            words = [{"type": "text", "text": text}] if text else []
            pictures = [{"type": "image_url", "image_url": {"url": data_url(image)}} for image in images]
            return {"role": "user", "content": [*words, *pictures]}
        case ToolMessage():
            return {"role": "tool", "tool_call_id": message.call_id, "content": result_text(message)}
    step: Json = {"role": "assistant", "content": message.text or None}
    if message.tool_calls:
        step |= {
            "tool_calls": [_call(call, profile, origin) for call in message.tool_calls],
            **profile.step_fields,
        }
    return step | opaque_for(origin, message)


def _call(call: ToolCall, profile: Profile, origin: str) -> Json:
    function = {"name": call.name, "arguments": call.arguments}
    return (
        {"id": call.id, "type": "function", "function": function}
        | profile.call_fields
        | opaque_for(origin, call)
    )


class _Part(Struct, gc=False):
    type: str = "text"
    text: str | None = None


class _Delta(Struct, gc=False):
    content: str | list[_Part] | None = None
    tool_calls: list[CallFragment] | None = None
    refusal: str | None = None
    reasoning_content: str | None = None
    reasoning_details: list[dict[str, Any]] | None = None
    extra_content: Any = None


class _Choice(Struct, gc=False):
    delta: _Delta | None = None
    finish_reason: str | None = None
    message: _Delta | None = None


class _Usage(Struct):
    prompt_tokens: int | None = None
    completion_tokens: int | None = None
    total_tokens: int | None = None
    prompt_tokens_details: InputDetails | None = None

    def counts(self) -> TokenCounts:
        output = self.completion_tokens
        if self.total_tokens and self.prompt_tokens:  # Gemini and xAI count reasoning only in the total
            output = max(output or 0, self.total_tokens - self.prompt_tokens)
        return TokenCounts(self.prompt_tokens, output, self.prompt_tokens_details)


class _Groq(Struct):
    usage: _Usage | None = None


class _Chunk(Struct, gc=False):
    choices: list[_Choice] | None = None
    usage: _Usage | None = None
    x_groq: _Groq | None = None
    error: Any = None


class ChatReader(StreamReader[_Chunk]):
    _decoder = msgspec.json.Decoder(_Chunk)

    def __init__(self, on_text: TextSink, api_key: str | None) -> None:
        super().__init__(on_text, api_key)
        self._calls = CallAssembler()
        self._reasoning: list[str] = []
        self._reasoning_details: list[dict[str, Any]] = []
        self._extra_content: Any = None

    def _take(self, event: _Chunk, deltas: list[str]) -> None:
        if event.error:
            raise self._error({"error": event.error})
        if usage := event.usage or (event.x_groq and event.x_groq.usage):
            self.counts = usage.counts()
        if not event.choices:
            return
        choice = event.choices[0]
        if delta := choice.delta or choice.message:
            if text := delta.content:
                if isinstance(text, str):
                    deltas.append(text)
                else:  # Mistral's reasoning models send parts, of which some are thinking
                    deltas += [part.text for part in text if part.type == "text" and part.text]
            elif delta.refusal:
                deltas.append(delta.refusal)
                self._refused = True
            if delta.reasoning_content is not None:  # DeepSeek wants even an empty one back
                self._reasoning.append(delta.reasoning_content)
                self.characters += len(delta.reasoning_content)
            if delta.tool_calls or delta.reasoning_details or delta.extra_content:
                self._take_fragments(delta)
        if choice.finish_reason:
            self.finish_reason = "refusal" if self._refused else choice.finish_reason

    def _take_fragments(self, delta: _Delta) -> None:
        for fragment in delta.tool_calls or ():
            self._calls.add(fragment)
            self.characters += fragment.characters()
        if delta.reasoning_details:
            self._reasoning_details += delta.reasoning_details
            self.characters += len(str(delta.reasoning_details))
        self._extra_content = delta.extra_content or self._extra_content

    def _message(self, text: str, origin: str) -> AssistantMessage:
        fields = opaque(
            origin,
            reasoning_content="".join(self._reasoning) if self._reasoning else None,
            reasoning_details=joined_details(self._reasoning_details) or None,
            extra_content=self._extra_content,
        )
        return AssistantMessage(text, tuple(self._calls.calls(origin)), fields)
