import shutil

from exhibit.desk.backup.disk_reserve import DiskReserve


def test_the_reserve_is_given_up_on_a_full_disk_and_made_again_when_there_is_room(museum, monkeypatch):
    data, usage, reserve = museum.data, shutil.disk_usage(museum.root), DiskReserve(museum.data)

    def with_free(size, work):
        monkeypatch.setattr(shutil, "disk_usage", lambda _path: usage._replace(free=size))
        work()
        return data.reserve.exists(), (data.root / "catalogue.db-shm").exists()

    assert with_free(10**9, reserve.maintain) == (True, False)
    assert with_free(0, reserve.maintain) == (False, True)
    assert with_free(8 * 10**6, reserve.maintain) == (False, True)
    assert with_free(10**9, reserve.maintain) == (True, False)
    assert with_free(0, museum.start) == (False, False)
