"""Secrets: kept encrypted, and masked wherever they would be shown."""
