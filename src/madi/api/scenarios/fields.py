"""Field types that the scenario routes share, and a response that can carry any content."""

import json
from functools import partial
from typing import Annotated, Any

from fastapi import Response
from pydantic import AfterValidator, Field, TypeAdapter

from madi.api.bodies import Identifier
from madi.api.v1 import CamelModel, Success, Timestamp
from madi.scenarios.content import MAX_NAME_LENGTH, to_content, within_limit

_timestamp = partial(TypeAdapter(Timestamp).dump_python, mode="json")


def _not_blank(text: str) -> str:
    if not text.strip():
        raise ValueError("must not be blank")
    return text


def _fits(document: dict[str, Any]) -> dict[str, Any]:
    within_limit(to_content(document))
    return document


NotBlank = AfterValidator(_not_blank)
Name = Annotated[Identifier, Field(max_length=MAX_NAME_LENGTH), NotBlank]
Content = Annotated[str, NotBlank, AfterValidator(within_limit)]
Document = Annotated[dict[str, Any], AfterValidator(_fits)]


def verbatim(data: CamelModel | dict[str, Any], status: int = 200) -> Response:
    """`data` in its envelope. A lone surrogate, which the usual encoders refuse, goes out as its escape."""
    plain = data.model_dump(by_alias=True) if isinstance(data, CamelModel) else data
    body = Success().model_dump() | {"data": plain}
    text = json.dumps(body, ensure_ascii=False, separators=(",", ":"), default=_timestamp)
    return Response(text.encode(errors="backslashreplace"), status, media_type="application/json")
