import pytest

from tests.support.heroes import real_rules, starter_rules


@pytest.fixture
def rules():
    return starter_rules()


@pytest.fixture
def real():
    return real_rules()


@pytest.fixture(params=[starter_rules, real_rules])
def either(request):
    return request.param()
