"""Madi: a self-hosted server for conversational AI agents."""
