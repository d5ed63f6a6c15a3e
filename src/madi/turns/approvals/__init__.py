"""Waiting for a person. An approval is closed once: by a decision, its deadline or the end of its turn."""
