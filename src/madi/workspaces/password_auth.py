"""Users and their passwords: creating a user, logging in and out, and changing a password."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import sqlalchemy as sa

from madi.common.signing import Signer
from madi.db.database import Database, transaction
from madi.errors import Forbidden, Unauthorized, Unavailable
from madi.workspaces import passwords, sign_ins, store, throttle
from madi.workspaces.sign_ins import SignIn, Tokens
from madi.workspaces.store import User

_HASHES_AT_ONCE = 2  # each takes 64 MiB
_LONGEST_QUEUE = 100
_WRONG_LOGIN = "The email or the password is wrong."
_WRONG_CURRENT = "The current password is wrong."


class PasswordAuth:
    def __init__(self, database: Database, signer: Signer) -> None:
        self._database = database
        self._signer = signer
        self._slots = asyncio.Semaphore(_HASHES_AT_ONCE)
        self._queued = 0
        self.log_out = transaction(database, sign_ins.end)
        self.log_out_by_refresh_token = transaction(database, sign_ins.end_by_refresh_token)

    async def create_user(self, email: str, password: str) -> str:
        return await self._database.write(store.create_user, email, await self.hash(password), is_admin=False)

    async def log_in(self, email: str, password: str, address: str) -> Tokens:
        if (user := await self._identify(email, password, address)) is None:
            raise Unauthorized(_WRONG_LOGIN)

        def begin(connection: sa.Connection) -> Tokens:
            if not store.is_unchanged(connection, user):
                raise Unauthorized(_WRONG_LOGIN)
            throttle.clear(connection, email, address)
            return sign_ins.begin(connection, self._signer, user.id)

        return await self._database.write(begin)

    async def refresh(self, refresh_token: str) -> Tokens:
        if tokens := await self._database.write(sign_ins.refresh, self._signer, refresh_token):
            return tokens
        raise Unauthorized("This refresh token is wrong, used or expired. Log in again.")

    async def change_password(self, sign_in: SignIn, current: str, new: str, address: str) -> None:
        if (user := await self._identify(sign_in.email, current, address)) is None:
            raise Forbidden(_WRONG_CURRENT)
        password_hash = await self.hash(new)

        def change(connection: sa.Connection) -> None:
            if not store.is_unchanged(connection, user):
                raise Forbidden(_WRONG_CURRENT)
            store.set_password(connection, user.id, password_hash)
            sign_ins.end_all(connection, user.id, but=sign_in.id)

        await self._database.write(change)

    async def hash(self, password: str) -> str:
        async with self._slot():
            return await asyncio.to_thread(passwords.hash_password, password)

    async def _identify(self, email: str, password: str, address: str) -> User | None:
        # All within the slot, or guesses sent together would each be admitted before any was counted.
        async with self._slot():
            await self._database.read(throttle.admit, email, address)
            user = await self._database.read(store.find_user, email)
            if await asyncio.to_thread(passwords.matches, password, user.password_hash if user else None):
                return user
            await self._database.write(throttle.record_failure, email, address)
            return None

    @asynccontextmanager
    async def _slot(self) -> AsyncIterator[None]:
        if self._queued >= _LONGEST_QUEUE:
            raise Unavailable("Too many passwords are waiting to be checked.")
        self._queued += 1
        try:
            async with self._slots:
                yield
        finally:
            self._queued -= 1
