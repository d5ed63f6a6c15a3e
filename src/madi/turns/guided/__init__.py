"""Turns that a scenario leads. This package imports the dialogue manager, so it is loaded on first use."""
