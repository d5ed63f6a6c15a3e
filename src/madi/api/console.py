"""The web console's files. Its pages live after the `#`, so every other path stays the API's."""

from pathlib import Path

from fastapi import APIRouter, Response
from fastapi.responses import FileResponse, PlainTextResponse

from madi.errors import NotFound

router = APIRouter(include_in_schema=False)

_BUNDLE = Path(__file__).parent.parent / "console"
_PAGE = _BUNDLE / "index.html"
_POLICY = (
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "img-src 'self'",
    "connect-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
)
_HEADERS = {
    "Content-Security-Policy": "; ".join(_POLICY),
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}
_NOT_BUILT = """\
Madi is running, but its web console was not built. That needs Node.js 20.19 or newer.
Install Node.js, then use `make run` or install Madi again. The API works without it: see /api/v1/openapi.

Madi는 실행 중이지만 웹 콘솔이 빌드되지 않았습니다. 빌드하려면 Node.js 20.19 이상이 필요합니다.
Node.js를 설치한 뒤 `make run`을 실행하거나 Madi를 다시 설치하세요. API는 콘솔 없이도 동작합니다.
"""


def is_built() -> bool:
    return _PAGE.exists()


@router.api_route("/", methods=["GET", "HEAD"])
def console_page() -> Response:
    headers = _HEADERS | {"Cache-Control": "no-cache"}
    return FileResponse(_PAGE, headers=headers) if is_built() else PlainTextResponse(_NOT_BUILT, 200, headers)


@router.get("/assets/{name}")
def console_asset(name: str) -> Response:
    """An asset's name holds a hash of its content, so a browser may keep it for ever."""
    for asset in _BUNDLE.glob("assets/*"):
        if asset.name == name:
            return FileResponse(asset, headers=_HEADERS | {"Cache-Control": "max-age=31536000, immutable"})
    raise NotFound("The console has no such file.")
