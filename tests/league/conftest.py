import pytest

from tests.support.books import Unsaved, signed


@pytest.fixture
def league():
    return signed(Unsaved(), "Ava", "Bea", "Cora")
