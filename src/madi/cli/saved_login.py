"""The sign-in that `madi login` keeps in the data folder, and requests made with it."""

import os
from collections.abc import Generator, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import httpx2
import msgspec
from filelock import FileLock

from madi.errors import SetupError
from madi.installation import address_file, write_private
from madi.settings import Settings, load_settings

_TIMEOUT_SECONDS = 60


class _Login(msgspec.Struct, frozen=True):
    url: str | None
    """None stands for the data folder's own server, whose port may change."""
    workspace_id: str | None
    access_token: str
    refresh_token: str


def log_in(url: str | None, email: str, password: str, workspace: str | None) -> str:
    """Sign in, save the tokens, and return the server's address."""
    settings = load_settings()
    url = _given_url(url)
    address = url or _local_url(settings)
    with _connect(address) as client:
        tokens = body_of(client.post("/v1/auth/login", json={"email": email, "password": password}))["data"]
        if workspace:
            client.headers["Authorization"] = f"Bearer {tokens['accessToken']}"
            workspace = _choose_workspace(client, workspace)
    settings.data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
    _save(_login_file(settings), _Login(url, workspace, tokens["accessToken"], tokens["refreshToken"]))
    return address


@contextmanager
def signed_in_client(workspace: str | None = None) -> Iterator[httpx2.Client]:
    """A client of the server that `madi login` signed in to. It refreshes its token and names the workspace.

    Not being signed in, and a server that cannot be reached, raise SetupError.
    """
    settings = load_settings()
    file = _login_file(settings)
    login = _load(file)
    address = login.url or _local_url(settings)
    if (wanted := _given_url(None)) and wanted != address:
        raise SetupError(f"You are signed in to {address}, but MADI_URL is {wanted}. Run `madi login`.")
    with _connect(address, _Refreshing(file, login, address)) as client:
        workspace = workspace or os.environ.get("MADI_WORKSPACE") or login.workspace_id
        client.headers["X-Workspace-Id"] = _choose_workspace(client, workspace)
        yield client


class _Refreshing(httpx2.Auth):
    requires_request_body = requires_response_body = True

    def __init__(self, file: Path, login: _Login, address: str) -> None:
        self._file = file
        self._login = login
        self._address = address

    def auth_flow(self, request: httpx2.Request) -> Generator[httpx2.Request, httpx2.Response, None]:
        if (yield self._signed(request)).status_code != httpx2.codes.UNAUTHORIZED:
            return
        # A refresh token used twice ends the sign-in, so commands take turns and share the new one.
        with FileLock(self._file.with_suffix(".lock")):
            saved = _load(self._file)
            if saved.url != self._login.url:
                raise SetupError("`madi login` has since signed in to another server.")
            if saved == self._login:
                body = {"refreshToken": saved.refresh_token}
                response = yield httpx2.Request(
                    "POST", f"{self._address}/v1/auth/refresh", json=body, extensions=request.extensions
                )
                if response.status_code == httpx2.codes.UNAUTHORIZED:
                    raise SetupError("Your sign-in has ended. Run `madi login`.")
                tokens = body_of(response)["data"]
                saved = _Login(saved.url, saved.workspace_id, tokens["accessToken"], tokens["refreshToken"])
                _save(self._file, saved)
            self._login = saved
        yield self._signed(request)

    def _signed(self, request: httpx2.Request) -> httpx2.Request:
        request.headers["Authorization"] = f"Bearer {self._login.access_token}"
        return request


@contextmanager
def _connect(address: str, auth: httpx2.Auth | None = None) -> Iterator[httpx2.Client]:
    try:
        with httpx2.Client(base_url=address, auth=auth, timeout=_TIMEOUT_SECONDS) as client:
            yield client
    except (httpx2.TransportError, httpx2.InvalidURL) as error:
        raise SetupError(f"Cannot reach {address}: {error}") from error


def body_of(response: httpx2.Response) -> Any:
    """The JSON of an answer of the `/v1` API. A refusal, or a proxy's page, raises SetupError."""
    try:
        body = response.json()
        message = body["message"]
    except (ValueError, LookupError, TypeError):
        raise SetupError(
            f"{response.url} does not answer as Madi does (HTTP {response.status_code})."
        ) from None
    if not response.is_success:
        raise SetupError(message)
    return body


def _choose_workspace(client: httpx2.Client, wanted: str | None) -> str:
    names: dict[str, str] = {
        each["id"]: each["name"] for each in body_of(client.get("/v1/workspaces"))["list"]
    }
    if not names:
        raise SetupError("You are not an active member of any workspace. Ask an owner to add you.")
    if wanted and wanted.lower() in names:
        return wanted.lower()
    if not wanted and len(names) == 1:
        return next(iter(names))
    choices = "".join(f"\n  {each}  {name}" for each, name in names.items())
    raise SetupError(f"Choose one of your workspaces with --workspace:{choices}")


def _given_url(url: str | None) -> str | None:
    return (url or os.environ.get("MADI_URL", "")).strip().rstrip("/") or None


def _local_url(settings: Settings) -> str:
    try:
        return address_file(settings).read_text()
    except FileNotFoundError:
        raise SetupError("No server is running here. Start `madi serve`, or set MADI_URL.") from None


def _login_file(settings: Settings) -> Path:
    return settings.data_dir / "login.json"


def _load(file: Path) -> _Login:
    try:
        return msgspec.json.decode(file.read_bytes(), type=_Login)
    except (FileNotFoundError, msgspec.DecodeError):
        raise SetupError("You are not signed in. Run `madi login`.") from None


def _save(file: Path, login: _Login) -> None:
    write_private(file, msgspec.json.encode(login).decode())
