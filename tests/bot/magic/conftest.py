import pytest


@pytest.fixture
def games():
    return ("magic",)
