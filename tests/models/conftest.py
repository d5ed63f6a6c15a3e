import pytest

from tests.support.models import opening
from tests.support.scripted_model import ScriptedModel


@pytest.fixture
def server():
    with ScriptedModel() as server:
        yield server


@pytest.fixture
async def open_chain(server):
    async with opening(model="openai:scripted", model_base_url=server.url) as open_chain:
        yield open_chain
