"""A turn is one message and all it causes. It belongs to the server, not to a connection."""
