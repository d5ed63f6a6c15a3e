"""A turn's question, in words for the person who must answer it."""

from madi.events import InputRequired


def in_words(question: InputRequired) -> str:
    if question.kind == "secret":
        lines = [f"The agent needs the secret {question.key_name}.", question.reason]
    else:
        lines = ["The agent asks for approval.", question.plan, *(question.operations or ()), question.reason]
    return "\n".join(filter(None, lines))
