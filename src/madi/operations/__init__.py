"""The operator's jobs: checking an installation, and moving it to an archive or another database."""
