"""A2A's operations. The SDK's own handler would keep tasks in a store of its own; here the journal is it."""

import logging
from collections.abc import AsyncGenerator, Iterator
from contextlib import aclosing, contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import NoReturn

import sqlalchemy as sa
from a2a import types
from a2a.server.context import ServerCallContext
from a2a.server.request_handlers.request_handler import RequestHandler, validate_request_params
from a2a.utils import errors
from a2a.utils.task import apply_history_length, validate_history_length

from madi.api.protocols.a2a import card, messages
from madi.api.protocols.a2a.tasks import STATES, TaskView, Update
from madi.api.protocols.request import ProtocolRequest
from madi.errors import InvalidRequest, NotFound, Refusal, TooLarge, Unavailable
from madi.journal.store import Gone
from madi.turns import listing

log = logging.getLogger(__name__)
_DEFAULT_PAGE_SIZE = 50


@contextmanager
def _as_a2a_errors() -> Iterator[None]:
    try:
        yield
    except errors.A2AError:
        raise
    except Gone:
        raise errors.TaskNotFoundError from None
    except Refusal as refusal:
        kind: type[errors.A2AError] = errors.UnsupportedOperationError
        if isinstance(refusal, InvalidRequest | NotFound | TooLarge):
            kind = errors.InvalidParamsError
        elif isinstance(refusal, Unavailable):
            kind = errors.InternalError
        raise kind(refusal.message, {"code": refusal.code}) from None
    except Exception:  # the SDK would send its text to the client
        log.exception("An A2A request failed")
        raise errors.InternalError("The server failed. Its log has the cause.") from None


@dataclass(frozen=True)
class Handler(RequestHandler):
    request: ProtocolRequest

    @validate_request_params
    async def on_message_send(
        self, params: types.SendMessageRequest, context: ServerCallContext
    ) -> types.Task:
        with _as_a2a_errors():
            view = await self._send(params)
            if view.phase == "working" and not params.configuration.return_immediately:
                async with aclosing(view.updates(self.request.runtime)) as updates:
                    async for _ in updates:
                        if view.phase != "working":
                            break
                view = await self._view(view.record.turn.id)
            return apply_history_length(view.task(), params.configuration)

    @validate_request_params
    async def on_message_send_stream(
        self, params: types.SendMessageRequest, context: ServerCallContext
    ) -> AsyncGenerator[types.Task | Update]:
        with _as_a2a_errors():
            view = await self._send(params)
            yield apply_history_length(view.task(), params.configuration)
            if view.phase not in ("working", "secret"):
                yield view.status_update()
                return
            async with aclosing(view.updates(self.request.runtime)) as updates:
                async for update in updates:
                    yield update

    @validate_request_params
    async def on_subscribe_to_task(
        self, params: types.SubscribeToTaskRequest, context: ServerCallContext
    ) -> AsyncGenerator[types.Task | Update]:
        with _as_a2a_errors():
            view = await self._view(params.id)
            if view.record.turn.done_seq:
                raise errors.UnsupportedOperationError("This task has ended. Get it for its result.")
            yield view.task()
            async with aclosing(view.updates(self.request.runtime)) as updates:
                async for update in updates:
                    yield update

    @validate_request_params
    async def on_get_task(self, params: types.GetTaskRequest, context: ServerCallContext) -> types.Task:
        validate_history_length(params)
        with _as_a2a_errors():
            return apply_history_length((await self._view(params.id)).task(), params)

    @validate_request_params
    async def on_cancel_task(self, params: types.CancelTaskRequest, context: ServerCallContext) -> types.Task:
        with _as_a2a_errors():
            turn = (await self._view(params.id, artifacts=False)).record.turn
            if not (await self.request.runtime.turns.cancel_turn(turn)).canceled:
                raise errors.TaskNotCancelableError("This task has ended.")
            return (await self._view(params.id)).task()

    async def on_list_tasks(
        self, params: types.ListTasksRequest, context: ServerCallContext
    ) -> types.ListTasksResponse:
        validate_history_length(params)
        most = self.request.runtime.settings.max_page_size
        size = params.page_size if params.HasField("page_size") else min(_DEFAULT_PAGE_SIZE, most)
        with _as_a2a_errors():
            if not 1 <= size <= most:
                raise InvalidRequest(f"pageSize: a page holds from 1 to {most} tasks.")
            return await self.request.runtime.database.read(_page, self.request, params, size)

    async def on_get_extended_agent_card(
        self, params: types.GetExtendedAgentCardRequest, context: ServerCallContext
    ) -> types.AgentCard:
        with _as_a2a_errors():
            request = self.request
            return card.extended(
                request.runtime.links, request.workspace_id, await request.published_scenarios()
            )

    async def _refuse_push(self, params: object, context: ServerCallContext) -> NoReturn:
        raise errors.PushNotificationNotSupportedError

    on_create_task_push_notification_config = on_get_task_push_notification_config = _refuse_push
    on_list_task_push_notification_configs = on_delete_task_push_notification_config = _refuse_push

    async def _send(self, params: types.SendMessageRequest) -> TaskView:
        message = params.message
        messages.check_parts(message)
        validate_history_length(params.configuration)
        if params.configuration.HasField("task_push_notification_config"):
            raise errors.PushNotificationNotSupportedError
        if not message.task_id:
            return await self._view((await messages.start(self.request, params)).id)
        view = await self._view(message.task_id, artifacts=False)
        turn = view.record.turn
        if message.context_id and message.context_id.lower() != turn.session_id:
            raise InvalidRequest("contextId: this task belongs to another context.")
        if view.phase == "secret":
            raise errors.UnsupportedOperationError("A secret goes to its secret_url, never into a message.")
        if view.phase != "approval":
            raise errors.UnsupportedOperationError(
                "This task waits for no message. To go on with the conversation, send its contextId alone."
            )
        await messages.decide(self.request, turn, message)
        return await self._view(turn.id)

    async def _view(self, task_id: str, *, artifacts: bool = True) -> TaskView:
        def read(connection: sa.Connection) -> TaskView | None:
            record = listing.find_record(
                connection, self.request.workspace_id, self.request.caller_id, task_id.lower()
            )
            return TaskView.read(connection, record, artifacts=artifacts) if record else None

        if (view := await self.request.runtime.database.read(read)) is None:
            raise errors.TaskNotFoundError
        return view


def _page(
    connection: sa.Connection, request: ProtocolRequest, params: types.ListTasksRequest, size: int
) -> types.ListTasksResponse:
    found, total = listing.list_records(
        connection,
        request.workspace_id,
        request.caller_id,
        session_id=params.context_id.lower(),
        phases=[phase for phase in STATES if STATES[phase] == params.status] if params.status else None,
        since=params.status_timestamp_after.ToDatetime(UTC),
        before=_place(params.page_token) if params.page_token else None,
        limit=size + 1,
    )
    shown = found[:size]
    views = (TaskView.read(connection, each, artifacts=params.include_artifacts) for each in shown)
    return types.ListTasksResponse(
        tasks=[apply_history_length(view.task(), params) for view in views],
        next_page_token=f"{shown[-1].changed_at.isoformat()}/{shown[-1].turn.id}" if found[size:] else "",
        page_size=size,
        total_size=total,
    )


def _place(page_token: str) -> tuple[datetime, str]:
    try:
        at, turn_id = page_token.split("/")
        return datetime.fromisoformat(at).astimezone(UTC), turn_id
    except (ValueError, OverflowError):
        raise InvalidRequest("pageToken: not a token of this server.") from None
