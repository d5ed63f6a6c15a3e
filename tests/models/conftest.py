import pytest

from testkit.models import opening
from testkit.scripted_model import ScriptedModel


@pytest.fixture
def server():
    with ScriptedModel() as server:
        yield server


@pytest.fixture
async def open_chain(server):
    async with opening(model="openai:scripted", model_base_url=server.url) as open_chain:
        yield open_chain
