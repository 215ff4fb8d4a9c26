import pytest

from tests.cli.commands import run_command
from tools.running import free_port, serving


def run(*arguments):
    done = run_command(*arguments)
    return done.status, done.stdout + done.stderr


@pytest.mark.usefixtures("no_pictures")
def test_backing_up_while_two_servers_run_then_finding_and_mending_a_loss(data, tmp_path):
    archive, where = tmp_path / "backup.zip", ("--data", data.root)
    with serving(data.root, free_port()) as second:
        with serving(data.root, free_port()):
            assert run("backup", archive, *where)[0] == 0
        status, said = run("restore", archive, *where)
        assert (status, "still running" in said) == (1, True)
        assert second.json("/healthz") == {"status": "ok"}

    lost = next(data.originals.iterdir())
    lost.unlink()
    status, said = run("verify", *where)
    assert (status, "is missing. It gives the " in said, lost.name in said) == (1, True, True)
    status, said = run("restore", archive, *where)
    assert (status, lost.exists(), str(data.replaced) in said) == (0, True, True)


def test_a_mistyped_data_folder_is_not_quietly_made_and_backed_up(tmp_path):
    status, said = run("backup", tmp_path / "backup.zip", "--data", tmp_path / "dta")
    assert (status, "There is no catalogue" in said, list(tmp_path.iterdir())) == (1, True, [])
