"""Finding the session that a request continues, though it names none and sends its whole history.

Each turn is marked with a digest of the request that started it: who asked, and every message. The mark is
its history key. A follow-up is that request again, then the turn's answer, then something new. It takes
the mark away, so a turn is continued once, and two histories that differ never share a session.

A history that continues no turn (it was edited, cut short or begun elsewhere) gets a new session, in which
the model finds that history. A scenario cannot be rebuilt so, for its calls would be made twice.
"""

import asyncio
import hashlib
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property

import msgspec

from madi.api.protocols.openai.answers import links_to
from madi.api.protocols.openai.request import ChatMessage, CompletionRequest
from madi.api.protocols.request import ProtocolRequest
from madi.db.columns import new_id, now
from madi.errors import Conflict, InvalidRequest
from madi.models.interface import AssistantMessage, UserMessage
from madi.turns import listing
from madi.turns.acceptance import AlreadyContinued, ClientHistory
from madi.turns.listing import TurnRecord
from madi.turns.store import find_by_key
from madi.turns.turn import Past, Turn
from madi.vault.masking import Masker

_MAX_NEW_MESSAGES = 8
"""A speaker who pauses, or talks over the agent, adds several."""
_MAX_ALIKE = 100
_REPEAT_WITHIN = timedelta(minutes=10)


@dataclass(frozen=True)
class Conversation:
    request: ProtocolRequest
    body: CompletionRequest
    idempotency_key: str | None

    async def next_turn(self) -> Turn:
        if turn := await self._repeated():
            return turn
        dialogue, said = self._dialogue, self._start_of_last_words
        if self.body.session_id:
            return await self._start(self.body.session_id, dialogue[said:])
        if turn := await self._follow_up():
            return turn
        if self.body.scenario is None:
            return await self._start_from(dialogue[:said], dialogue[said:])
        if turn := await self._repeated():  # it may have been accepted in the meantime
            return turn
        for same in await self._marked(len(dialogue)):
            # An opening is the same for every caller, and last week's answers may be this week's too.
            if same.turn.open_seq > 1 and now() - same.changed_at < _REPEAT_WITHIN:
                return same.turn
        if any(message.role == "user" for message in dialogue[:said]):
            raise Conflict(
                "These messages continue no run of this scenario, and a run cannot be edited or rewound. "
                "Start a new conversation, or send `session_id`."
            )
        return await self._start(None, dialogue[said:])

    async def _repeated(self) -> Turn | None:
        request, key = self.request, self.idempotency_key
        if not key:
            return None
        return await request.runtime.database.read(
            find_by_key, request.workspace_id, key, self._request_digest
        )

    async def _follow_up(self) -> Turn | None:
        dialogue, said = self._dialogue, self._start_of_last_words
        shortest = 0 if said else 1  # a history with no answer in it cannot continue an empty one
        for length in reversed(range(shortest, len(dialogue))[-_MAX_NEW_MESSAGES:]):
            answer = dialogue[length:said]
            if any(message.role == "user" for message in answer):
                break
            heard = _letters("".join(message.text for message in answer))
            alike = [each for each in await self._marked(length) if _begins_with(each, heard)]
            if self._could_be_anothers(alike):
                return None
            for turn in (each.turn for each in alike):
                with suppress(AlreadyContinued):
                    return await self._start(
                        turn.session_id, dialogue[max(length, said) :], continues=turn.id
                    )
        return None

    def _could_be_anothers(self, alike: Sequence[TurnRecord]) -> bool:
        """Turns that read the same may hold different tool results, approvals and secrets."""
        if self._caller_id or self.body.scenario is not None or len(alike) < 2:
            return False
        return any(each.progress.steps > 1 or each.progress.asked_a_person for each in alike)

    async def _start_from(self, history: Sequence[ChatMessage], new: Sequence[ChatMessage]) -> Turn:
        if not new:
            raise InvalidRequest("messages: the last one must be the user's.")
        if not history:
            return await self._start(None, new)
        runtime, workspace_id = self.request.runtime, self.request.workspace_id
        masker = Masker(
            await runtime.database.read(runtime.vault.secrets, workspace_id, None, self._caller_id)
        )
        return await self._start(None, new, await asyncio.to_thread(_as_transcript, history, masker))

    async def _start(
        self,
        session_id: str | None,
        new: Sequence[ChatMessage],
        past: Past = (),
        continues: str | None = None,
    ) -> Turn:
        body = self.body
        fields = {
            "command": "\n\n".join(message.text for message in new),
            "caller_id": self._caller_id,
            "session_id": session_id,
            "new_session": session_id is None,
            "context": body.context,
            "scenario": body.scenario,
            "slots": body.slots,
            "response_schema": body.response_schema,
            "on_busy": "wait",  # for the turn that the client has just hung up on
        }
        attached = [part.attached() for message in new for part in message.files]
        mark = self._digests[-1] + new_id().replace("-", "")
        history = ClientHistory(mark, continues, self._request_digest)
        return await self.request.start(
            fields, attached, key=self.idempotency_key, past=past, history=history
        )

    async def _marked(self, length: int) -> list[TurnRecord]:
        """The turns that were started by so many of these messages, newest first."""
        digest, request = self._digests[length], self.request
        return await request.runtime.database.read(
            listing.stopped_with_keys, request.workspace_id, digest + "0" * 32, digest + "f" * 32, _MAX_ALIKE
        )

    @cached_property
    def _request_digest(self) -> str:
        """A repeat may ask for a stream where the first did not."""
        body = self.body
        asked = self._digests[-1], body.session_id, body.response_schema
        return hashlib.sha256(msgspec.json.encode(asked, order="sorted")).hexdigest()

    @cached_property
    def _digests(self) -> list[str]:
        """Of no message, of the first, of the first two, and so on."""
        body = self.body
        whose = self.request.credential.actor, self._caller_id, body.scenario, body.slots, body.context
        digest = hashlib.sha256(msgspec.json.encode(whose, order="sorted"))
        digests = [digest.hexdigest()]
        for message in self._dialogue:
            files = [part.model_dump() for part in message.files]
            digest.update(msgspec.json.encode((message.role, message.text.strip(), files)))
            digests.append(digest.hexdigest())
        return digests

    @cached_property
    def _dialogue(self) -> list[ChatMessage]:
        return self.body.dialogue

    @cached_property
    def _start_of_last_words(self) -> int:
        """Where the user's messages after the assistant's last begin."""
        return max((at for at, each in enumerate(self._dialogue, 1) if each.role == "assistant"), default=0)

    @cached_property
    def _caller_id(self) -> str | None:
        caller_id = self.body.user or self.body.safety_identifier or self.request.caller_id
        if len(caller_id or "") > (limit := self.request.runtime.settings.max_caller_id_characters):
            raise InvalidRequest(f"user: longer than the limit of {limit:,} characters.")
        return caller_id


def _begins_with(earlier: TurnRecord, heard: str) -> bool:
    """A voice pipeline keeps only what was spoken of an answer, and may space and punctuate it anew."""
    if earlier.answer is None:  # it was cancelled a moment ago
        return True
    form = earlier.progress.form
    if form.filled:
        return _letters(msgspec.json.encode(form.result).decode()).startswith(heard)
    return _letters(earlier.answer + links_to(earlier.files or ())).startswith(heard)


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))


def _as_transcript(history: Sequence[ChatMessage], masker: Masker) -> Past:
    past: list[UserMessage | AssistantMessage] = []
    for message in history:
        notes = ["[An attachment that is no longer at hand]"] * len(message.files)
        if text := masker.mask("\n".join([message.text, *notes]).strip()):
            past.append(UserMessage(text) if message.role == "user" else AssistantMessage(text))
    return past
