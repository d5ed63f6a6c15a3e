"""Who is measured, and with which settings. Each start has new, empty storage."""

import json
import os
import shutil
import subprocess
import tempfile
import uuid
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import psutil
import psycopg

from bench import servers
from bench.compare.environments import HOME, PEERS, program
from bench.faults.nodes import DurablePostgres
from bench.servers import Subject

_GRAPHS = json.dumps({"dependencies": ["."], "graphs": {"agent": "./graph.py:graph"}})
_QUIET_UVICORN = ("--host", "127.0.0.1", "--port", "{port}", "--log-level", "warning", "--no-access-log")


class GraphServer(Subject):
    token_event = b"event: messages\n"

    def request(self, command: str) -> dict[str, Any]:
        run = {
            "assistant_id": "agent",
            "input": {"messages": [{"role": "user", "content": command}]},
            "if_not_exists": "create",
            "stream_mode": ["messages-tuple"],
            "stream_resumable": True,
            "on_disconnect": "continue",
            "durability": "exit",  # the cheapest: one checkpoint, at the end
        }
        return {"url": f"{self.origin}/threads/{uuid.uuid4()}/runs/stream", "json": run}


class AgentOs(Subject):
    token_event = b"event: RunContent\n"

    def request(self, command: str) -> dict[str, Any]:
        form = {"message": command, "stream": "true", "background": "true"}  # only so can it be resumed
        return {"url": f"{self.origin}/agents/agent/runs", "data": form}


@contextmanager
def _postgres() -> Iterator[tuple[str, psutil.Process]]:
    with DurablePostgres() as postgres:
        url = postgres.new_database()
        with psycopg.connect(url) as connection:
            process = psutil.Process(connection.info.backend_pid).parent()
        yield url, process


def postgres_version() -> str:
    with _postgres() as (url, _), psycopg.connect(url) as connection:
        return f"PostgreSQL {connection.info.parameter_status('server_version').split()[0]}"


@contextmanager
def _project(peer: str, model_url: str, **variables: str) -> Iterator[dict[str, Any]]:
    """Popen's options for a peer: a folder with its code, a log, and none of the caller's variables."""
    with tempfile.TemporaryDirectory() as folder, (HOME / f"{peer}.log").open("w") as log:
        shutil.copy(PEERS / ("agent_os.py" if peer == "agno" else "graph.py"), folder)
        Path(folder, f"{peer}.json").write_text(_GRAPHS)
        model = {"OPENAI_BASE_URL": model_url, "OPENAI_API_KEY": "unused"}
        env = {"PATH": os.defpath, "HOME": folder, "LOG_LEVEL": "WARNING", **model, **variables}
        yield {"cwd": folder, "env": env, "stdout": log, "stderr": log}


@contextmanager
def madi_on_postgres(model_url: str) -> Iterator[Subject]:
    with _postgres() as (url, database), tempfile.TemporaryDirectory() as files:
        shared = {"database_url": url, "files_url": Path(files).as_uri(), "secret_key": uuid.uuid4().hex}
        with servers.madi(model_url, **shared) as server:
            server.database = database
            yield server


@contextmanager
def langgraph(model_url: str) -> Iterator[Subject]:
    no_telemetry = {
        "LANGGRAPH_CLI_NO_ANALYTICS": "1",
        "LANGGRAPH_NO_VERSION_CHECK": "true",
        "LANGSMITH_TRACING": "false",
    }
    command = (
        *(program("langgraph", "langgraph"), "dev", "--host", "127.0.0.1", "--port", "{port}"),
        *("--no-browser", "--no-reload", "--allow-blocking"),
        *("--n-jobs-per-worker", "256", "--server-log-level", "WARNING"),
    )
    with (
        _project("langgraph", model_url, **no_telemetry) as options,
        servers.running("LangGraph", *command, kind=GraphServer, **options) as server,
    ):
        yield server


@contextmanager
def agno(model_url: str) -> Iterator[Subject]:
    command = (program("agno", "uvicorn"), "agent_os:app", *_QUIET_UVICORN)
    with (
        _project("agno", model_url, AGNO_TELEMETRY="false") as options,
        servers.running("Agno", *command, kind=AgentOs, **options) as server,
    ):
        yield server


@contextmanager
def aegra(model_url: str) -> Iterator[Subject]:
    migrate = "from aegra_api.core.migrations import run_migrations; run_migrations()"
    command = (program("aegra", "uvicorn"), "aegra_api.main:app", *_QUIET_UVICORN)
    with (
        _postgres() as (url, database),
        _project("aegra", model_url, DATABASE_URL=url, HOST="127.0.0.1", ENV_MODE="PRODUCTION") as options,
    ):
        subprocess.run([program("aegra", "python"), "-c", migrate], check=True, **options)  # as `madi init`
        with servers.running("Aegra", *command, kind=GraphServer, **options) as server:
            server.database = database
            yield server


@dataclass(frozen=True)
class Entrant:
    title: str
    start: Callable[[str], AbstractContextManager[Subject]]


SUBJECTS = {
    "relay": Entrant("bare relay", servers.relay),
    "madi": Entrant("Madi, SQLite", servers.madi),
    "madi-pg": Entrant("Madi, PostgreSQL", madi_on_postgres),
    "langgraph": Entrant("LangGraph dev server", langgraph),
    "agno": Entrant("Agno, SQLite", agno),
    "aegra": Entrant("Aegra, PostgreSQL", aegra),
}
PEER_NAMES = ("langgraph", "agno", "aegra")
