"""What any released version stored opens whole in this one."""

import json
from datetime import timedelta
from pathlib import Path

import pytest

from madi.db.columns import now
from madi.db.migrate import revisions
from madi.db.tables.runs import scenario_runs
from tests.support import everything

FIXTURES = sorted((Path(__file__).parents[1] / "support/released").glob("*.zip"))


def test_the_current_schema_has_a_fixture():
    assert revisions()[-1] in [each.stem for each in FIXTURES], "run: python -m tests.support.released.make"


@pytest.mark.parametrize("archive", FIXTURES, ids=lambda archive: archive.stem)
def test_released_data_opens_whole(prepare, model, database_url, archive):
    server = prepare(**everything.SETTINGS, database_url=database_url)
    restored = server.run("restore", archive)
    assert restored.returncode == 0, restored.stderr
    with server.transaction() as connection:  # or the open run would have been given up by now
        connection.execute(scenario_runs.update().values(idle_at=now() + timedelta(hours=1)))

    everything.check(server.start(), model, json.loads(archive.with_suffix(".json").read_text()))
