"""Three nodes under faults, and a checker of what clients saw against what is stored. See docs/cluster.md."""
