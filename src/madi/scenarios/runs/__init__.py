"""A run is one conversation through one version of a scenario. A session has at most one that is open."""
