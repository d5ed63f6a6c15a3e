import pytest


@pytest.fixture
def database():
    """A test of a door's own queries asks for both."""
    return "sqlite"
