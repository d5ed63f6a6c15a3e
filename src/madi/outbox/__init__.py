"""Callbacks and webhooks. Each is stored with the change that it reports, and retried until it arrives."""
