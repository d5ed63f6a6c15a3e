"""Field types that the account routes share."""

import unicodedata
from typing import Annotated

from pydantic import AfterValidator, Field, StringConstraints

from madi.api.bodies import Identifier


def _name(text: str) -> str:
    if not (name := unicodedata.normalize("NFC", text).strip()):
        raise ValueError("must not be blank")
    if any(unicodedata.category(character) == "Cc" for character in name):
        raise ValueError("must be one line, with no control characters")
    return name


Name = Annotated[Identifier, StringConstraints(max_length=128), AfterValidator(_name)]
# Room for decomposed letters. The real limits apply once the text is composed.
Email = Annotated[Identifier, StringConstraints(min_length=1, max_length=1024)]
Password = Annotated[
    Identifier,
    StringConstraints(min_length=1, max_length=1024),
    Field(json_schema_extra={"format": "password"}),
]
