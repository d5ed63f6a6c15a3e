"""What the agent can do: one file per tool, and the sandbox."""
