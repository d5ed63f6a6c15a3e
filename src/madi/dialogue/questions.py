"""Finds negative yes/no questions, such as "불편한 데는 없으세요?" and "Didn't you eat?"."""

import re
from collections.abc import Iterator

from madi.dialogue.findings import Fault
from madi.dialogue.prompts import Wording
from madi.dialogue.scenario import Ask, Scenario

_LONGEST_QUESTION = 300
# Each is matched against one sentence that ends in a question mark. In Korean, only its last verb counts.
_NEGATIVE = {
    "ko": re.compile(
        r"(?:(?<!\S)(?:없|않|못하|못했|아니|아닌|아닙|모르)"
        r"|[는은도가이지](?:없|않)|(?<!\S)[안못] )\S*$"
    ),
    "en": re.compile(
        r"(?:^|, )(?:\w+n['’]t|no(?= \w)|nothing)\b"
        r"|\b(?:you|it|there|he|she|they)(?: (?:\w+n['’]t|not|never)\b| (?:\w+ ){0,2}(?:not|no|nothing)\b)",
        re.IGNORECASE,
    ),
}


def negative_questions(scenario: Scenario) -> Iterator[Fault]:
    prompts: dict[str, None] = {}
    for node in scenario.graph.nodes.values():
        if isinstance(node, Ask):
            is_bool = node.slot in scenario.slots and scenario.slots[node.slot].type == "bool"
            prompts |= dict.fromkeys(filter(None, [node.confirm, node.prompt if is_bool else None]))
    negative = _NEGATIVE[scenario.metadata.language]
    for prompt in (scenario.prompts[name] for name in prompts if name in scenario.prompts):
        for wording in prompt.wordings:
            if negative.search(_last_question(wording)):
                yield Fault("negative-question", wording.pointer)


def _last_question(wording: Wording) -> str:
    """Its last sentence that ends in a question mark, without that mark or a closing "or not"."""
    text = "".join(part if isinstance(part, str) else "x" for part in wording.parts)
    sentence = re.split(r"[.!?]\s", text.rpartition("?")[0][-_LONGEST_QUESTION:])[-1]
    return re.sub(r",? or (?:not|no)$", "", sentence.strip())
