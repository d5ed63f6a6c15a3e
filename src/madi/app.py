"""Wiring and life cycle: the parts of a server, started in order and stopped in reverse."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

from starlette.types import ASGIApp

from madi.accounts.service import Accounts
from madi.api.application import create_application
from madi.api.backend import Backend
from madi.api.rate_limit import RateLimiter
from madi.api.tenancy import WorkspaceContext
from madi.common.links import Links
from madi.common.outbound import Outbound
from madi.db import notify
from madi.db.database import Database
from madi.db.engines import is_shared
from madi.errors import Unavailable
from madi.files.files import Files
from madi.inbox.service import Inbox
from madi.installation import Installation
from madi.journal.journal import Journal
from madi.knowledge.base import KnowledgeBase
from madi.models.interface import ModelError
from madi.models.registry import open_models
from madi.monitoring.requests import WatchedRequests
from madi.monitoring.watchers import open_monitor
from madi.outbox.sender import WebhookSender
from madi.scenarios.runs.loader import ScenarioLoader
from madi.scenarios.service import Scenarios
from madi.tools.registry import ToolRegistry
from madi.turns.advance import advance
from madi.turns.approvals.desk import Desk
from madi.turns.dispatch import Dispatcher
from madi.turns.engine import Engine
from madi.turns.free_agent import warm_up
from madi.turns.intake import Intake
from madi.turns.streams import TurnStreams
from madi.vault.vault import Vault
from madi.worker.threads import FairExecutor
from madi.workspaces import audit
from madi.workspaces.password_auth import PasswordAuth

log = logging.getLogger(__name__)
Chore = Callable[[], Coroutine[Any, Any, None]]
_THREADS, _MOST_THREADS = 8, 64


@dataclass(frozen=True)
class App:
    asgi: ASGIApp
    hand_over: Callable[[], Awaitable[None]]
    """Park every turn for the next server, and end the streams so that their clients reconnect."""


@dataclass(frozen=True)
class _Node:
    """All that differs between a lone server and one of several."""

    dispatcher: Dispatcher
    rate_limiter: RateLimiter
    chores: tuple[Chore, ...] = ()


@asynccontextmanager
async def open_app(installation: Installation, base_url: str, *, on_loopback: bool) -> AsyncIterator[App]:
    settings, signer = installation.settings, installation.signer
    asyncio.get_running_loop().set_default_executor(FairExecutor(_THREADS, _MOST_THREADS, "madi"))
    async with AsyncExitStack() as stack:
        monitor = stack.enter_context(open_monitor(settings))
        database = Database(installation.engine, monitor)
        stack.push_async_callback(database.close)
        models = open_models(settings, monitor)
        stack.push_async_callback(models.close)

        links = Links(base_url, signer, settings.events_url_seconds)
        outbound = Outbound(settings.outbound_allow)
        stack.push_async_callback(outbound.close)
        webhooks = WebhookSender(database, outbound, signer)
        stack.push_async_callback(webhooks.close)
        vault = Vault(signer)
        files = Files(database, settings, links, outbound)
        knowledge = KnowledgeBase(database, settings, files)
        tools = ToolRegistry(settings, knowledge, outbound)
        stack.push_async_callback(tools.close)
        journal = Journal(database)
        scenarios = ScenarioLoader(database, settings.max_scenario_nodes)
        engine = Engine(
            settings, database, journal, links, models, tools, vault, files, knowledge, scenarios, monitor
        )
        node = _in_cluster(installation, engine) if is_shared(installation.engine) else _alone(engine)
        dispatcher = node.dispatcher
        intake = Intake(engine, dispatcher)
        desk = Desk(database, dispatcher, vault, tools.default_policies)
        readings = TurnStreams(database, journal, settings.event_retention_seconds)
        accounts = Accounts(database, settings, vault, tools)
        backend = Backend(
            settings=settings,
            database=database,
            signer=signer,
            links=links,
            intake=intake,
            desk=desk,
            readings=readings,
            files=files,
            knowledge=knowledge,
            vault=vault,
            password_auth=PasswordAuth(database, signer),
            accounts=accounts,
            scenarios=Scenarios(database, settings, accounts.tool_policies),
            inbox=Inbox(database),
            rate_limiter=node.rate_limiter,
            on_loopback=on_loopback,
        )

        async def hand_over() -> None:
            await dispatcher.stop()
            await journal.close()

        stack.push_async_callback(hand_over)
        await dispatcher.start()
        chores: tuple[Chore, ...] = (
            partial(_warm_up, engine),
            _every(1, dispatcher.sweep),
            _every(settings.sweep_seconds, desk.expire_due),
            _every(settings.sweep_seconds, intake.abandon_idle),
            _every(settings.sweep_seconds, webhooks.sweep),
            _pruning(settings.event_retention_seconds, readings.prune),
            _every(600, knowledge.discard_retired),
            _every(600, files.clean_up),
            *node.chores,
        )
        if kept := settings.audit_retention_seconds:
            chores += (_pruning(kept, partial(database.write, audit.prune, kept)),)
        for chore in chores:
            stack.callback(asyncio.create_task(chore()).cancel)
        yield App(WatchedRequests(WorkspaceContext(create_application(backend)), monitor), hand_over)


def _alone(engine: Engine) -> _Node:
    dispatcher = Dispatcher(engine.database, partial(advance, engine))
    return _Node(dispatcher, RateLimiter(engine.settings.rate_limit_per_minute))


def _in_cluster(installation: Installation, engine: Engine) -> _Node:
    from madi.cluster.dispatch import ClusterDispatcher
    from madi.cluster.rate_limit import SharedRateLimiter

    settings, database, journal = engine.settings, engine.database, engine.journal
    dispatcher = ClusterDispatcher(
        database, partial(advance, engine), installation.engine, settings.node_timeout_seconds
    )
    rate_limiter = SharedRateLimiter(settings.rate_limit_per_minute, database)

    def hear(kind: str, turn_ids: list[str]) -> None:
        if kind == "events":
            journal.forget(*turn_ids)
        elif kind == "halt":
            dispatcher.halt(*turn_ids)

    async def poll() -> None:
        journal.forget_all()

    listen = partial(notify.listen, installation.engine, hear, on_gap=journal.forget_all)
    return _Node(dispatcher, rate_limiter, (listen, _every(10, poll), _every(600, rate_limiter.clean_up)))


async def _warm_up(engine: Engine) -> None:
    try:
        await warm_up(engine)
    except ModelError as error:
        log.warning("%s", error)


def _pruning(kept_seconds: float, job: Callable[[], Awaitable[None]]) -> Chore:
    return _every(min(60, max(1, kept_seconds)), job)


def _every(seconds: float, job: Callable[[], Awaitable[None]]) -> Chore:
    async def repeat() -> None:
        while True:
            await asyncio.sleep(seconds)
            try:
                with suppress(Unavailable):  # logged where it happened
                    await job()
            except Exception:
                log.exception("A periodic job failed")

    return repeat
