"""Conversations: what people said in them, what the model was shown, and what that cost."""
