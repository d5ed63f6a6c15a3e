"""The body of a chat completion request."""

import base64
import mimetypes
from typing import Annotated, Any, Literal
from urllib.parse import unquote_to_bytes

from pydantic import BaseModel, ConfigDict, Field, field_validator

from madi.api.bodies import Identifier, Items, JsonObject, Prose
from madi.api.protocols.request import Attached, InlineFile
from madi.errors import InvalidRequest

AGENT = "madi"
SCENARIO_PREFIX = "scenario:"


class TextPart(BaseModel):
    type: Literal["text", "refusal"]
    text: Prose = ""


class ImageAddress(BaseModel):
    url: Identifier


class ImagePart(BaseModel):
    type: Literal["image_url"]
    image_url: ImageAddress

    def attached(self) -> Attached:
        url = self.image_url.url
        return _inline(url, None) if url.startswith("data:") else {"origin_url": url}


class FileSource(BaseModel):
    file_id: Identifier | None = None
    file_data: Identifier | None = None
    filename: Prose | None = None


class FilePart(BaseModel):
    type: Literal["file"]
    file: FileSource

    def attached(self) -> Attached:
        data, filename = self.file.file_data, self.file.filename
        if data is None:
            return {"file_id": self.file.file_id, "filename": filename}
        return _inline(data if data.startswith("data:") else f"data:;base64,{data}", filename)


class ChatMessage(BaseModel):
    role: Literal["system", "developer", "user", "assistant", "tool", "function"]
    content: Items[Annotated[TextPart | ImagePart | FilePart, Field(discriminator="type")]] = []

    @field_validator("content", mode="before", json_schema_input_type=str | list[dict[str, Any]] | None)
    @classmethod
    def _as_parts(cls, content: object) -> object:
        return [{"type": "text", "text": content}] if isinstance(content, str) else content or []

    @property
    def text(self) -> str:
        return "\n".join(part.text for part in self.content if isinstance(part, TextPart))

    @property
    def files(self) -> list[ImagePart | FilePart]:
        return [part for part in self.content if not isinstance(part, TextPart)]


class NamedSchema(BaseModel):
    definition: JsonObject = Field(default={}, alias="schema")


class ResponseFormat(BaseModel):
    type: Literal["text", "json_object", "json_schema"]
    json_schema: NamedSchema = NamedSchema()


class StreamOptions(BaseModel):
    include_usage: bool | None = None


class CompletionRequest(BaseModel):
    """Other fields, such as `temperature` and `tools`, are ignored."""

    model_config = ConfigDict(use_attribute_docstrings=True)

    model: Identifier = AGENT
    """`scenario:<slug>` for a published scenario. Any other name is the workspace's agent."""
    messages: Items[ChatMessage] = Field(max_length=2_048)
    stream: bool | None = None
    stream_options: StreamOptions | None = None
    response_format: ResponseFormat | None = None
    user: Identifier | None = None
    """Taken as `caller_id`."""
    safety_identifier: Identifier | None = None
    """Taken in place of a missing `user`."""
    n: Literal[1] | None = None
    tool_choice: Any = None
    """Only `auto` and `none`: the agent never calls a client's tools."""
    session_id: Identifier | None = None
    """Madi's own: continue this session, whatever the earlier messages say."""
    slots: JsonObject | None = None
    """Madi's own: the scenario's inputs."""

    @field_validator("tool_choice")
    @classmethod
    def _forces_no_call(cls, choice: object) -> object:
        if choice not in (None, "auto", "none"):
            raise ValueError("the agent runs its own tools, and never calls a client's")
        return choice

    @property
    def scenario(self) -> str | None:
        return self.model.removeprefix(SCENARIO_PREFIX) if self.model.startswith(SCENARIO_PREFIX) else None

    @property
    def context(self) -> str | None:
        """A scenario's words are fixed, so it takes none."""
        notes = (each.text for each in self.messages if each.role in ("system", "developer"))
        return None if self.scenario is not None else "\n\n".join(notes) or None

    @property
    def dialogue(self) -> list[ChatMessage]:
        return [message for message in self.messages if message.role in ("user", "assistant")]

    @property
    def response_schema(self) -> dict[str, Any] | None:
        if self.response_format is None or self.response_format.type == "text":
            return None
        return self.response_format.json_schema.definition or {"type": "object"}


def _inline(url: str, filename: str | None) -> InlineFile:
    head, _, data = url.removeprefix("data:").partition(",")
    mime, *flags = head.split(";")
    try:
        content = unquote_to_bytes(data)
        if "base64" in flags:
            content = base64.b64decode(b"".join(content.split()), validate=True)
    except ValueError:
        raise InvalidRequest("messages: an attachment's data is not valid base64.") from None
    return InlineFile(filename or f"attachment{mimetypes.guess_extension(mime) or ''}", mime or None, content)
