import asyncio
from collections import Counter

from madi.common.signing import Signer
from madi.db.database import open_database
from madi.db.engines import open_engine
from madi.errors import InvalidRequest, Unavailable
from madi.workspaces.password_auth import PasswordAuth


async def test_a_flood_of_passwords_is_refused_past_the_queue_which_then_empties(tmp_path):
    database = open_database(open_engine(None, tmp_path))
    password_auth = PasswordAuth(database, Signer("key"))

    # Too short, so that those which get their turn are refused before the slow part.
    results = await asyncio.gather(*(password_auth.hash("short") for _ in range(120)), return_exceptions=True)

    assert Counter(map(type, results)) == {InvalidRequest: 100, Unavailable: 20}
    assert (await password_auth.hash("long enough")).startswith("$argon2id$")
    await database.close()
