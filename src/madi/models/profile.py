"""What a model accepts, as data. Facts about model families come from pydantic-ai, where it has them."""

import re
from typing import Any, cast, get_args

from msgspec import Struct

from madi.common.model_options import Reasoning
from madi.worker import run_isolated

_OPENAI = re.compile(r"gpt-\d|o\d|chatgpt|ft:")
_MISTRAL = re.compile(r"[sx]tral")
_EFFORTS: tuple[Reasoning, ...] = get_args(Reasoning)


class Profile(Struct, frozen=True):
    """The defaults suit an OpenAI-compatible server that nothing is known about."""

    call_id: str = ".+"
    """A pattern that the id of a tool call must match."""
    continues_text: bool = False
    """The server itself continues a last message that is the assistant's."""
    enforces_schema: bool = False
    cuts_prompt: bool | None = None
    """The server shortens a long prompt in silence, as Ollama does. None if that is not known."""
    prefers_responses: bool = False
    efforts: tuple[Reasoning, ...] = _EFFORTS
    """The levels of reasoning that it takes, lowest first."""
    default_effort: Reasoning | None = None
    """The level if none is asked for. Set for OpenAI's reasoning models, which then take no temperature."""
    step_fields: dict[str, Any] = {}
    """Fields that a past step with tool calls must have, even if another provider or Madi made it."""
    call_fields: dict[str, Any] = {}
    """Fields that each of its calls must have."""

    def effort(self, wanted: Reasoning | None) -> Reasoning | None:
        """The lowest level that the model takes at or above the wanted one, else its highest."""
        if wanted is None or not self.efforts:
            return None
        enough = _EFFORTS[_EFFORTS.index(wanted) :]
        return next((each for each in self.efforts if each in enough), self.efforts[-1])


async def openai_profile(model_id: str) -> Profile:
    """The profile of a model on an OpenAI-compatible server, chosen by its name."""
    name = model_id.lower()
    # pydantic-ai is imported in a worker process, to save the server 40 MiB.
    if _OPENAI.match(name):
        return await run_isolated(_of_openai, name)
    if _MISTRAL.search(name):
        return await run_isolated(_of_mistral, name)
    if name.startswith("deepseek"):
        return Profile(step_fields={"reasoning_content": ""})
    if name.removeprefix("models/").startswith("gemini"):
        signature = {"google": {"thought_signature": "skip_thought_signature_validator"}}
        return Profile(cuts_prompt=False, call_fields={"extra_content": signature})
    return Profile()


def _of_openai(name: str) -> Profile:
    from pydantic_ai.profiles.openai import OpenAIModelProfile, openai_model_profile

    known = cast(OpenAIModelProfile, openai_model_profile(name))
    if not known.get("openai_supports_reasoning"):
        return Profile(call_id=".{1,40}", cuts_prompt=False, efforts=())
    lowest = ["none"] if known.get("openai_supports_reasoning_effort_none") else []
    efforts = known.get("openai_reasoning_efforts", {*lowest, "low", "medium", "high"})
    return Profile(
        call_id=".{1,40}",
        cuts_prompt=False,
        prefers_responses=True,
        efforts=tuple(each for each in _EFFORTS if each in efforts),
        default_effort="medium" if known.get("thinking_enabled_by_default") else "none",
    )


def _of_mistral(name: str) -> Profile:
    from pydantic_ai.profiles.mistral import mistral_model_profile

    length = mistral_model_profile(name).get("tool_call_id_length")
    return Profile(call_id=f"[a-zA-Z0-9]{{{length}}}") if length else Profile()
