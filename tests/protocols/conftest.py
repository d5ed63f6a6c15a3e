import pytest


@pytest.fixture
def database():
    """A test of a protocol's own queries asks for both."""
    return "sqlite"
