import pytest

from tests.desk.keeping.small_museum import SmallMuseum


@pytest.fixture
def museum(tmp_path):
    return SmallMuseum(tmp_path)
