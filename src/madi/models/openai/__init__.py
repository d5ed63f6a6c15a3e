"""OpenAI, and any server that speaks its chat completions or its Responses API."""

from madi.models.openai.client import OpenAIModel

__all__ = ["OpenAIModel"]
