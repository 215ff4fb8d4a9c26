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


def test_the_card_reader_is_added_when_asked_for_and_kept_at_an_upgrade(tmp_path, monkeypatch):
    installed = []
    paths = {"CHECKOUT": tmp_path, "VENV": tmp_path, "READER_STAMP": tmp_path / "reader", "PYTHON": tmp_path}
    for name, path in paths.items():
        monkeypatch.setattr(run, name, path)
    monkeypatch.setattr(run, "make_environment", lambda: None)
    monkeypatch.setattr(run, "install_with_pip", lambda _, target: installed.append(target))
    (tmp_path / "pyproject.toml").write_text("first")
    run.install(for_tests=False)
    run.main(["install-reader"])
    run.install(for_tests=False)
    (tmp_path / "pyproject.toml").write_text("second")
    run.install(for_tests=False)
    assert installed == [str(tmp_path), f"{tmp_path}[read]", f"{tmp_path}[read]"]
