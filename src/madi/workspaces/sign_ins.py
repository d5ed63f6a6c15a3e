"""Sign-ins and their tokens.

A sign-in lasts from a login until a logout, a password change, a stolen refresh token or long disuse.

An access token names its sign-in, and is good only while that row exists. A refresh token is
`<lineage>.<secret>`. The lineage stays through every rotation, so one row recognises all the tokens that it
ever had: the right lineage with another secret is a token used twice, and someone else holds a copy.
"""

from dataclasses import dataclass
from datetime import timedelta

import msgspec
import sqlalchemy as sa

from madi.common.signing import Signer
from madi.db.columns import new_id, now
from madi.db.tables.accounts import sign_ins
from madi.db.tables.workspaces import users
from madi.workspaces.tokens import digest, new_token

ACCESS_SECONDS = 15 * 60
_IDLE_LIFETIME = timedelta(days=30)
_PURPOSE = "access token"


class SignIn(msgspec.Struct, frozen=True):
    id: str
    user_id: str
    email: str
    is_admin: bool

    @property
    def actor(self) -> str:
        """As the audit log names it."""
        return f"user:{self.user_id}"


@dataclass(frozen=True)
class Tokens:
    access_token: str
    refresh_token: str


_BY_ID = (
    sa.select(sign_ins.c.id, sign_ins.c.user_id, users.c.email, users.c.is_admin)
    .join(users)
    .where(sign_ins.c.id == sa.bindparam("id"))
)


def begin(connection: sa.Connection, signer: Signer, user_id: str) -> Tokens:
    connection.execute(sign_ins.delete().where(sign_ins.c.expires_at <= now()))
    sign_in_id, lineage = new_id(), new_token("madi_refresh_")
    token = new_token(f"{lineage}.")
    row = {"id": sign_in_id, "user_id": user_id, "lineage_digest": digest(lineage)}
    connection.execute(sign_ins.insert().values(row | _renewal(token)))
    return Tokens(_access_token(signer, sign_in_id, user_id), token)


def refresh(connection: sa.Connection, signer: Signer, refresh_token: str) -> Tokens | None:
    """Exchange the current refresh token for new tokens. Any other ends its sign-in, and gives None."""
    token = new_token(f"{_lineage(refresh_token)}.")
    is_current = (sign_ins.c.refresh_digest == digest(refresh_token)) & (sign_ins.c.expires_at > now())
    renew = sign_ins.update().where(_has_lineage_of(refresh_token), is_current).values(_renewal(token))
    if row := connection.execute(renew.returning(sign_ins.c.id, sign_ins.c.user_id)).first():
        return Tokens(_access_token(signer, row.id, row.user_id), token)
    end_by_refresh_token(connection, refresh_token)
    return None


def named_by(signer: Signer, access_token: str) -> str:
    """The id of the token's sign-in, which may have ended since."""
    return str(signer.verify(_PURPOSE, access_token)["sid"])


def find(connection: sa.Connection, sign_in_id: str) -> SignIn | None:
    row = connection.execute(_BY_ID, {"id": sign_in_id}).first()
    return msgspec.convert(row, SignIn, from_attributes=True) if row else None


def end(connection: sa.Connection, sign_in_id: str) -> None:
    connection.execute(sign_ins.delete().where(sign_ins.c.id == sign_in_id))


def end_by_refresh_token(connection: sa.Connection, refresh_token: str) -> None:
    connection.execute(sign_ins.delete().where(_has_lineage_of(refresh_token)))


def end_all(connection: sa.Connection, user_id: str, *, but: str | None = None) -> None:
    connection.execute(sign_ins.delete().where(sign_ins.c.user_id == user_id, sign_ins.c.id != but))


def _access_token(signer: Signer, sign_in_id: str, user_id: str) -> str:
    return signer.sign(_PURPOSE, {"sub": user_id, "sid": sign_in_id, "jti": new_id()}, ACCESS_SECONDS)


def _renewal(refresh_token: str) -> dict[str, object]:
    return {"refresh_digest": digest(refresh_token), "expires_at": now() + _IDLE_LIFETIME}


def _lineage(refresh_token: str) -> str:
    return refresh_token.partition(".")[0]


def _has_lineage_of(refresh_token: str) -> sa.ColumnElement[bool]:
    return sign_ins.c.lineage_digest == digest(_lineage(refresh_token))
