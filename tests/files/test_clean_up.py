"""The periodic job, which a server runs too seldom to wait for."""

import os
from datetime import timedelta

from madi.db.columns import now
from madi.db.database import Database
from madi.db.engines import open_engine
from madi.db.tables.files import blobs, files
from madi.files.files import Files
from madi.links import Links
from madi.outbound import Outbound
from madi.settings import Settings
from madi.signing import Signer
from tests.support.files import files_holding, outputs, play, put, tool, upload


async def test_only_what_nothing_needs_is_removed(api, server, model):
    mark = api.workspace_id
    upload(api, "unused.txt", f"unused {mark}")
    put(api, "wiki/page.md", f"page {mark}")
    drafts = [tool("write", path="outputs/a", content=f"{word} {mark}") for word in ("draft", "final")]
    session_id = play(api, model, *drafts, attachments=[upload(api, "used.txt", f"used {mark}")]).session_id
    (server.folder / "orphan").write_text(f"orphan {mark}")
    engine = open_engine(server.settings["database_url"], server.data_dir)
    database = Database(engine)
    store = Files(
        database, Settings(data_dir=server.data_dir), Links(server.url, Signer("key"), 1), Outbound()
    )
    await store.blobs.add([server.folder / "orphan"])
    cached = server.data_dir / "cache" / "folders" / session_id

    async def left_after_clean_up():
        await store.clean_up()
        return {
            path.read_text().split()[0] for path in files_holding(server.data_dir / "files", mark.encode())
        }

    assert await left_after_clean_up() == {"unused", "page", "final", "used", "orphan"}
    assert cached.exists()

    os.utime(cached, (0, 0))
    with server.transaction() as connection:
        for column in (files.c.expires_at, blobs.c.held_until):
            past = {column: now() - timedelta(seconds=1)}
            connection.execute(column.table.update().where(column.is_not(None)).values(past))

    assert await left_after_clean_up() == {"page", "final", "used"}
    assert not cached.exists()
    assert outputs(play(api, model, tool("edit", path="a", old="final", new="last"))) == ["Edited outputs/a."]
    await database.close()
    engine.dispose()
