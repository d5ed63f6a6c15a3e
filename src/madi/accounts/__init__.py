"""What an owner changes in a workspace: its members, keys, secrets and settings."""
