import pytest

from tests.books import Unsaved, signed


@pytest.fixture
def league():
    return signed(Unsaved(), "Ava", "Bea", "Cora")
