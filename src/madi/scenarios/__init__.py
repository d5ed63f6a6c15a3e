"""Keeping scenarios: their histories and versions, templates, and base and dummy scenarios."""
