"""Logging in and out, passwords and users."""

import ipaddress
from typing import Annotated, Literal

from fastapi import Depends, Request

from madi.api.accounts.fields import Email, Password
from madi.api.auth import Admin, SignedIn, require_user
from madi.api.dependencies import RuntimeDep
from madi.api.openapi import refusals
from madi.api.unknown_names import NoMistypedFields
from madi.api.v1 import CamelModel, Envelope, Success, v1_router
from madi.errors import Conflict, Forbidden, RateLimited, Unauthorized
from madi.workspaces import sign_ins

router = v1_router("accounts")
_THROTTLED = refusals(Unauthorized, RateLimited)


class Login(CamelModel):
    email: Email
    password: Password


class Refresh(CamelModel):
    refresh_token: str


class Logout(CamelModel, NoMistypedFields):
    refresh_token: str | None = None


class PasswordChange(CamelModel):
    current_password: Password
    new_password: Password


class Tokens(CamelModel):
    access_token: str
    refresh_token: str
    expires_in: int = sign_ins.ACCESS_SECONDS


class Me(CamelModel):
    id: str
    email: str
    roles: list[Literal["ROLE_USER", "ROLE_ADMIN"]]


class CreatedUser(CamelModel):
    id: str


async def _address(request: Request) -> str:
    """The client's address. For IPv6 it is the /64, which one subscriber has to themselves."""
    try:
        address = ipaddress.ip_address(request.client.host if request.client else "")
    except ValueError:
        return "unknown"
    if isinstance(address, ipaddress.IPv4Address):
        return str(address)
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))


Address = Annotated[str, Depends(_address)]


async def _limit_by_address(runtime: RuntimeDep, address: Address) -> None:
    await runtime.rate_limiter.admit(address)


_LIMITED = [Depends(_limit_by_address)]


@router.post("/auth/login", response_model=Envelope[Tokens], dependencies=_LIMITED, responses=_THROTTLED)
async def log_in(runtime: RuntimeDep, address: Address, body: Login) -> object:
    return {"data": await runtime.password_auth.log_in(body.email, body.password, address)}


@router.post("/auth/refresh", response_model=Envelope[Tokens], dependencies=_LIMITED, responses=_THROTTLED)
async def refresh_tokens(runtime: RuntimeDep, body: Refresh) -> object:
    """A refresh token works once. Using it again ends its sign-in."""
    return {"data": await runtime.password_auth.refresh(body.refresh_token)}


@router.post("/auth/logout", dependencies=_LIMITED, responses=_THROTTLED | refusals(Forbidden))
async def log_out(request: Request, runtime: RuntimeDep, body: Logout | None = None) -> Success:
    """End the sign-in of the refresh token or, without one, that of the access token in `Authorization`."""
    if body and body.refresh_token:
        await runtime.password_auth.log_out_by_refresh_token(body.refresh_token)
    else:
        await runtime.password_auth.log_out((await require_user(request)).id)
    return Success()


@router.post("/auth/password")
async def change_password(
    user: SignedIn, runtime: RuntimeDep, address: Address, body: PasswordChange
) -> Success:
    """Your other sign-ins end."""
    await runtime.password_auth.change_password(user, body.current_password, body.new_password, address)
    return Success()


@router.get("/auth/me")
async def get_me(user: SignedIn) -> Envelope[Me]:
    me = Me(id=user.user_id, email=user.email, roles=["ROLE_USER"])
    if user.is_admin:
        me.roles.append("ROLE_ADMIN")
    return Envelope(data=me)


@router.post("/users", status_code=201, responses=refusals(Conflict))
async def create_user(_: Admin, runtime: RuntimeDep, body: Login) -> Envelope[CreatedUser]:
    return Envelope(data=CreatedUser(id=await runtime.password_auth.create_user(body.email, body.password)))
