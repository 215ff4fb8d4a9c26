import pytest

from tests.desk.backup.small_museum import SmallMuseum


@pytest.fixture
def museum(tmp_path):
    return SmallMuseum(tmp_path)
