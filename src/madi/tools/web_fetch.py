"""Reading a page or a document from the web."""

import asyncio
from pathlib import Path
from tempfile import NamedTemporaryFile

from madi.common.encoding import decode
from madi.knowledge.documents import Unreadable, extract_text
from madi.models.interface import ToolSpec
from madi.tools.interface import Arguments, BuiltInTool, Context, Result, ToolError
from madi.tools.remote_calls import read_up_to, remote_call, status_line
from madi.tools.web_fetch_text import page_text
from madi.worker import Overrun, run_isolated

MOST_MIB = 20
_SECONDS = 30


class WebFetch(BuiltInTool):
    spec = ToolSpec(
        "web_fetch",
        "Read a web page.",
        {"type": "object", "properties": {"url": {"type": "string"}}, "required": ["url"]},
    )
    policy = "ask"
    read_only = True

    def operations(self, arguments: Arguments) -> list[str]:
        return [f"GET {arguments['url']}"]

    async def run(self, arguments: Arguments, context: Context) -> Result:
        async with (
            remote_call(_SECONDS),
            self.outbound.session.get(arguments["url"].strip(), headers={"User-Agent": "Madi"}) as response,
        ):
            if not 200 <= response.status < 300:
                raise ToolError(status_line(response))
            body, more = await read_up_to(response, MOST_MIB * 2**20)
        if more:
            raise ToolError(f"It is larger than the limit of {MOST_MIB} MiB.")
        try:
            if response.content_type in ("text/html", "application/xhtml+xml"):
                text = await run_isolated(page_text, body, response.charset, str(response.url))
            elif response.content_type.startswith("text/") and response.charset:
                text = decode(body, response.charset)
            else:
                text = await _document_text(body, response.url.name)
        except (Unreadable, Overrun) as error:
            raise ToolError(f"It cannot be read. {error}") from error
        return Result(text or "It holds no text.")


async def _document_text(body: bytes, filename: str) -> str:
    with NamedTemporaryFile() as file:
        path = Path(file.name)
        await asyncio.to_thread(path.write_bytes, body)
        return await run_isolated(extract_text, path, filename)
