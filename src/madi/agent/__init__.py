"""The loop of model steps and tool calls. It knows no storage and no HTTP."""
