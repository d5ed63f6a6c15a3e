"""Whether the encoder, which `danger` and `examples` use, is there."""

from typing import Literal

from fastapi import Depends

from madi.api.auth import require_user_or_key
from madi.api.dependencies import RuntimeDep
from madi.api.openapi import refusals
from madi.api.v1 import CamelModel, Envelope, v1_router
from madi.errors import Forbidden, RateLimited, Unauthorized

router = v1_router("scenarios")


class EncoderStatus(CamelModel):
    state: Literal["off", "absent", "downloading", "ready", "failed"]
    percent: int | None


@router.get(
    "/encoder",
    dependencies=[Depends(require_user_or_key)],
    responses=refusals(Unauthorized, Forbidden, RateLimited),
)
async def get_encoder(runtime: RuntimeDep) -> Envelope[EncoderStatus]:
    """It is `absent` until a scenario first needs it. `percent` is how much has been downloaded."""
    status = runtime.encoder.status
    return Envelope(data=EncoderStatus(state=status.state, percent=status.percent))
