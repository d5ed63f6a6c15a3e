"""Notices that the agent or a scenario leaves for a workspace's people."""
