import pytest

from tests.support.heroes import sheet_text


@pytest.fixture
def games():
    return ("saga",)


@pytest.fixture
async def kira(talk):
    """A player whose character is Kira, Jedi 2."""
    assert not (await talk.say(sheet_text())).problems
    return talk


@pytest.fixture
def gm(talk):
    return talk.but(user="gm", manages_server=True)
