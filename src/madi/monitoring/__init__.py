"""Logs, metrics and traces. No message of a user or a model is passed to this package."""
