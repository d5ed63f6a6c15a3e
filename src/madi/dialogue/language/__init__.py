"""Understanding speech by rules, with no model.

A language finds the *mentions* of values in a message. `Utterance` weighs them, the same way for every
language: what is negated, withdrawn or said of another day does not count, and what remains must agree.
The value is then taken only if every other clause is accounted for. Anything else is asked again, for a
wrong value is far worse than a repeated question.
"""

from madi.dialogue.language.en import ENGLISH
from madi.dialogue.language.ko import KOREAN

LANGUAGES = {"ko": KOREAN, "en": ENGLISH}
