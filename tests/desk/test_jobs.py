import os
import signal
import time
from pathlib import Path

import pytest

from exhibit.desk import jobs
from exhibit.errors import ExhibitError


def counting(data, author, progress, *, until):
    while not Path(until).exists():
        progress(1, 4, f"Waiting for {author}")
        time.sleep(0.02)
    return {"process": os.getpid()}


def failing(data, author, progress, *, how):
    if how == "killed":
        os.kill(os.getpid(), signal.SIGKILL)
    raise {"refusal": ExhibitError("That file is empty."), "disk": OSError(28, "No space left on device")}[
        how
    ]


@pytest.fixture(autouse=True)
def _tasks_can_be_imported(monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[2]))


def start(data, task, **arguments):
    return jobs.start(data, task, title="Work", author="A curator", leads_to="/curate", **arguments)


def once(data, job_id, is_so):
    deadline = time.monotonic() + 60
    while not is_so(job := jobs.read(data, job_id)):
        assert time.monotonic() < deadline, job
        time.sleep(0.02)
    return job


def test_work_runs_elsewhere_in_turn_and_its_page_follows_it(data, curator, tmp_path):
    first = start(data, counting, until=str(tmp_path / "go"))
    assert once(data, first, lambda job: job.total).doing == "Waiting for A curator"
    second = start(data, counting, until=str(tmp_path))
    assert [job.state for job in jobs.list_unfinished(data)] == ["running", "waiting"]
    assert "Under way: Work" in curator.open("/curate").text
    page = curator.open(f"/curate/jobs/{second}")
    (tmp_path / "go").touch()
    assert curator.after_job(page).address == f"/curate?job={second}"
    assert jobs.read(data, first).result["process"] != os.getpid()


@pytest.mark.parametrize(
    ("how", "cause"), [("refusal", "file is empty"), ("disk", "no space left"), ("killed", "interrupted")]
)
def test_work_that_fails_says_why(data, curator, how, cause):
    assert cause in curator.after_job(curator.open(f"/curate/jobs/{start(data, failing, how=how)}")).text


def test_work_cut_off_by_a_power_cut_is_not_shown_as_running(data):
    assert jobs.list_unfinished(data) == []
    with jobs.open_disposable_database(data.jobs / "jobs.db", "") as db:
        db.execute("INSERT INTO jobs (started, arguments, state) VALUES (?, '{}', 'running')", [time.time()])
    assert jobs.list_unfinished(data) == []
    assert "switched off" in jobs.read(data, 1).error
