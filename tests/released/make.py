"""Makes the fixture of today's schema: python -m tests.released.make

Run it for each release that changes the schema. Once released, a fixture is never made again.
Its passwords and keys belong to a server that existed only to make it.
"""

import json
import tempfile
from pathlib import Path

from madi.db.migrate import revisions
from testkit import everything
from testkit.scripted_model import ScriptedModel
from testkit.server import Server


def make(archive):
    with tempfile.TemporaryDirectory() as folder, ScriptedModel() as model:
        server = Server(
            Path(folder), model="openai:scripted", model_base_url=model.url, **everything.SETTINGS
        )
        try:
            record = everything.fill(server, model)
            archive.unlink(missing_ok=True)
            saved = server.run("backup", archive)
            assert saved.returncode == 0, saved.stderr
        finally:
            server.close()
    archive.chmod(0o644)
    archive.with_suffix(".json").write_text(json.dumps(record, separators=(",", ":")) + "\n")


if __name__ == "__main__":
    make(path := Path(__file__).resolve().with_name(f"{revisions()[-1]}.zip"))
    print(f"Made {path} and {path.stem}.json")
