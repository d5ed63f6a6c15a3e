"""A workspace's members."""

from typing import Self

from pydantic import model_validator

from madi.api.accounts.fields import Email
from madi.api.auth import PathOwner
from madi.api.dependencies import RuntimeDep
from madi.api.openapi import refusals
from madi.api.unknown_names import NoMistypedFields
from madi.api.v1 import CamelModel, Counted, Envelope, Success, Timestamp, Uuid, counted, v1_router
from madi.errors import Conflict
from madi.workspaces import members
from madi.workspaces.members import Role, Status

router = v1_router("members", "/workspaces/{workspace_id}/members")


class NewMember(CamelModel, NoMistypedFields):
    email: Email
    role: Role = "MEMBER"


class MemberChange(CamelModel, NoMistypedFields):
    role: Role | None = None
    status: Status | None = None

    @model_validator(mode="after")
    def _changes_something(self) -> Self:
        if not (self.role or self.status):
            raise ValueError("must have `role` or `status`")
        return self


class Member(CamelModel):
    user_id: str
    email: str
    role: Role
    status: Status
    created_at: Timestamp


@router.get("", response_model=Counted[Member])
async def list_members(owner: PathOwner, runtime: RuntimeDep) -> object:
    return counted(await runtime.database.read(members.list_members, owner.workspace_id))


@router.post("", status_code=201, response_model=Envelope[Member], responses=refusals(Conflict))
async def add_member(owner: PathOwner, runtime: RuntimeDep, body: NewMember) -> object:
    """The user must exist already."""
    return {"data": await runtime.accounts.add_member(owner.workspace_id, body.email, body.role, owner.actor)}


@router.get("/{user_id}", response_model=Envelope[Member])
async def get_member(owner: PathOwner, runtime: RuntimeDep, user_id: Uuid) -> object:
    return {"data": await runtime.database.read(members.get_member, owner.workspace_id, user_id)}


@router.patch("/{user_id}", response_model=Envelope[Member], responses=refusals(Conflict))
async def change_member(owner: PathOwner, runtime: RuntimeDep, user_id: Uuid, body: MemberChange) -> object:
    """The last active owner cannot be suspended or made a plain member."""
    member = await runtime.accounts.change_member(
        owner.workspace_id, user_id, body.role, body.status, owner.actor
    )
    return {"data": member}


@router.delete("/{user_id}", responses=refusals(Conflict))
async def remove_member(owner: PathOwner, runtime: RuntimeDep, user_id: Uuid) -> Success:
    """The last active owner cannot be removed."""
    await runtime.accounts.remove_member(owner.workspace_id, user_id, owner.actor)
    return Success()
