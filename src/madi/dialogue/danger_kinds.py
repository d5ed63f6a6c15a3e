"""The kinds of danger. They are kept outside `danger`, so that the validator does not load the languages."""

from typing import Literal, get_args

Kind = Literal["self_harm", "medical", "injury", "hazard", "abuse"]
KINDS: tuple[Kind, ...] = get_args(Kind)
