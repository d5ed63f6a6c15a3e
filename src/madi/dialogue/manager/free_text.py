"""Tells when the reply to a `text` question only says that the caller does not know."""

import re

from madi.dialogue.language.utterance import MAX_ANSWER_LENGTH
from madi.dialogue.manager.reading import MessageReader

# Matched against normalised text. The second part of each is words that often come with the first.
_NOT_KNOWING = {
    "ko": (
        r"몰라|몰러|모르|모른|모릅|까먹|잊어 ?[버먹]\w*|잊었|가물가물|글쎄"
        r"|(?:기억|생각)\w? ?(?:[잘통] )?(?:안 ?[나난납]|못 ?[해하]|없|나\w* 않)",
        r"\b(?:잘|통|도통|하나도|전혀|다|[나난내]\w?|그\w{1,2}|지금\w?)\b",
    ),
    "en": (
        r"\b(?:(?:not|cant|cannot|dont) (?:really |quite )?(?:know|sure|remember|recall)"
        r"|no (?:idea|clue)|dunno|forg[eo]t(?:ten)?)\b",
        r"\b(?:am|really|honestly|afraid|right|offhand|what|got)\b",
    ),
}


def says_not_known(reader: MessageReader) -> bool:
    """Whether the message says "I don't know", with nothing else but fillers and the question's own words."""
    said = reader.utterance
    if len(said.text) > MAX_ANSWER_LENGTH:
        return False
    not_knowing, companions = (
        [match.span() for match in re.finditer(pattern, said.text)]
        for pattern in _NOT_KNOWING[reader.scenario.metadata.language]
    )
    known = said.language.normalise(reader.asked.wording)
    return bool(not_knowing) and said.says_only([*not_knowing, *companions], known)
