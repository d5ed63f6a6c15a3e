"""The operator's own tools: functions marked `@madi.tool`, in the modules that MADI_TOOLS names."""
