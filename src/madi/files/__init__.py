"""Files in and out, and each session's folder."""
