"""Anthropic, Google and Bedrock, through pydantic-ai's models."""
