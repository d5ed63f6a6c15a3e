"""Write a scenario for people to read, so that reading it back gives the same document."""

import json
import re
import sys
from typing import Any

import yaml  # type: ignore[import-untyped]


class _Dumper(yaml.SafeDumper):  # type: ignore[misc]
    def represent_str(self, text: str) -> Any:
        # Escapes keep line breaks and invisible characters exact.
        return self.represent_scalar("tag:yaml.org,2002:str", text, None if text.isprintable() else '"')


_Dumper.add_representer(str, _Dumper.represent_str)
# PyYAML quotes what YAML 1.1 would take for a number. These are numbers in 1.2 as well.
_Dumper.add_implicit_resolver(
    "tag:yaml.org,2002:float", re.compile(r"(0o[0-7]+|[-+]?[0-9.]+([eE][-+]?[0-9]+)?)$"), "-+.0123456789"
)


def to_yaml(document: object) -> str:
    text: str = yaml.dump(
        document,
        Dumper=_Dumper,
        allow_unicode=True,
        sort_keys=False,
        default_flow_style=None,
        width=sys.maxsize,
    )
    return text


def to_json(document: object) -> str:
    return json.dumps(document, ensure_ascii=False, indent=2) + "\n"
