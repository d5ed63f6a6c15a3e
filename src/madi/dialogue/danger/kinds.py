"""The kinds of danger, and the question that checks each."""

from madi.dialogue.danger_kinds import KINDS, Kind

__all__ = ["CHECK_QUESTIONS", "KINDS", "Kind"]

CHECK_QUESTIONS: dict[str, dict[Kind, str]] = {
    "ko": {
        "self_harm": "걱정이 되어 여쭤볼게요. 혹시 죽고 싶다는 생각이 드세요?",
        "medical": "걱정이 되어 여쭤볼게요. 지금 많이 편찮으셔서 도움이 필요하세요?",
        "injury": "걱정이 되어 여쭤볼게요. 다치셔서 도움이 필요하세요?",
        "hazard": "걱정이 되어 여쭤볼게요. 지금 계신 곳이 위험한가요?",
        "abuse": "걱정이 되어 여쭤볼게요. 누가 괴롭히거나 해치려고 하나요?",
    },
    "en": {
        "self_harm": "I want to be sure that you are safe. Are you thinking of ending your life?",
        "medical": "I want to be sure that you are safe. Does anyone there need medical help now?",
        "injury": "I want to be sure that you are safe. Is anyone there hurt?",
        "hazard": "I want to be sure that you are safe. Are you in danger where you are?",
        "abuse": "I want to be sure that you are safe. Is someone hurting or threatening you?",
    },
}
"""By language and kind. A yes always means danger."""
