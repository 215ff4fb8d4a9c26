"""Why run.py says that an installation failed. A real pip looks in a folder, and installs nothing."""

import sys

import pytest

import run


@pytest.fixture
def packages(tmp_path, monkeypatch):
    monkeypatch.setattr(run, "PYTHON", sys.executable)
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", str(tmp_path))
    return tmp_path


def test_a_library_with_no_wheel_for_this_computer_is_named_and_not_compiled(packages, capsys):
    (packages / "big_library-2.0-cp311-cp311-another_computer.whl").touch()
    (packages / "big_library-2.0.tar.gz").touch()
    with pytest.raises(SystemExit, match=r"here: big-library has no ready-made package .* Python 3\."):
        run.install_with_pip("big-library>=2,<3")
    assert capsys.readouterr().err == ""


def test_an_index_that_lists_nothing_is_not_blamed_on_the_computer(packages, capsys):
    with pytest.raises(SystemExit, match="check the network"):
        run.install_with_pip("big-library>=2,<3")
    assert "No matching distribution found for big-library" in capsys.readouterr().err
