"""A workspace's documents and wiki: their text, and search over it."""
