"""Logs, metrics and traces. Nothing here is given what a user or a model said."""
