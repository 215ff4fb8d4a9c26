"""The static site, crawled as a plain web host would serve it."""

import gzip
import json
import re
import shutil
from contextlib import nullcontext
from datetime import datetime
from html import unescape
from unittest import mock
from urllib.parse import unquote, urlsplit

import pytest
from PIL import Image

from exhibit.catalogue.records import Exhibition, MuseumObject, Placement, Scan
from exhibit.data_folder import DataFolder
from exhibit.desk.seed import loader
from exhibit.desk.site_folder import FILE_LIST_NAME, open_site_folder
from exhibit.errors import ExhibitError
from exhibit.gallery import museum_time
from tests.cli.small_site import PRIVATE, add_exhibition, keep_few_pictures, publish, switch_off
from tests.support import change
from tests.web.browse.html_parsing import get_links

SITE = "https://museum.example/games"


def files(folder):
    return {path.relative_to(folder).as_posix(): path for path in folder.rglob("*") if path.is_file()}


def written_at(folder):
    return {name: path.stat().st_mtime_ns for name, path in files(folder).items() if name[0] != "."}


def text_of(path):
    content = path.read_bytes()
    return (gzip.decompress(content) if content[:2] == b"\x1f\x8b" else content).decode("latin-1")


def crawl(folder):
    """Follow every address from the front page and robots.txt, with no help from a server."""
    waiting, reached = [("index.html", ""), ("robots.txt", "")], set()
    while waiting:
        name, source = waiting.pop()
        if name in reached:
            continue
        reached.add(name)
        if re.fullmatch(r"iiif/\d+-\w+", name):
            waiting.append((f"{name}/info.json", name))
            continue
        assert (folder / name).is_file(), f"{source} links to {name}"
        text = unescape(text_of(folder / name)) if name.endswith(("html", "json", "xml", "txt")) else ""
        for link in re.findall(r"""(?:["'>]|[,:] )((?:https://museum\.example)?/\w[^"'\s<]*)""", text):
            path = unquote(urlsplit(link).path)
            assert path.startswith("/games/"), f"{name} links to {link}"
            if "manifest.json/" not in path:  # the name of a canvas or a range
                waiting.append((path.removeprefix("/games/"), name))
    return reached


def test_a_site_is_whole_and_public_and_a_second_run_changes_only_what_it_must(data, catalogue, tmp_path):
    hidden_scans = keep_few_pictures(data, catalogue, tmp_path)
    switch_off(catalogue, "fr", "de")
    folder = tmp_path / "site"
    shares = []
    recorder = nullcontext(lambda done, total, _doing: shares.append(done / total))
    with mock.patch("exhibit.cli.publish.show_progress", return_value=recorder):
        assert publish(data, folder, SITE).exit_code == 0
    assert shares == sorted(shares)
    assert all(abs(share - step / len(shares)) < 0.3 for step, share in enumerate(shares))
    reached = crawl(folder)
    assert {
        *("sitemap.xml", "objects/p-1/parts/card-3/index.html", "search/index.html"),
        *("api/objects/p-1.json", "api/linked-art/b-1.json", "iiif/collection/1.json"),
        *("iiif/objects/p-1/manifest.json", "makers/index.html", "api/makers.json"),
    } <= reached
    hit = json.loads((folder / "api/objects.json").read_bytes())["results"][0]
    assert {hit[key].removeprefix(f"{SITE}/") for key in ("url", "api_url")} <= reached
    assert [name for name in reached if name.endswith("page-2.html")] != []
    assert [name for name in reached if name.endswith(".pdf")] != []
    for name, path in files(folder).items():
        assert PRIVATE.lower() not in name
        assert name.startswith(("static/", "search/pagefind/pagefind")) or PRIVATE not in text_of(path), name
        assert not any(f"/{scan}-" in name for scan in hidden_scans)

    # Every tile that a viewer can work out from info.json is there, at its size.
    service = json.loads((folder / "api/objects/p-1.json").read_bytes())["scans"][0]["iiif"]
    tiles = folder / service.removeprefix(f"{SITE}/")
    info = json.loads((tiles / "info.json").read_bytes())
    assert (info["id"], info["profile"], info["width"]) == (service, "level0", 1300)
    for scale in info["tiles"][0]["scaleFactors"]:
        step = info["tiles"][0]["width"] * scale
        for x, y in ((x, y) for x in range(0, 1300, step) for y in range(0, 700, step)):
            w, h = min(step, 1300 - x), min(step, 700 - y)
            size = -(-w // scale), -(-h // scale)
            region = "full" if (w, h) == (1300, 700) else f"{x},{y},{w},{h}"
            with Image.open(tiles / region / f"{size[0]},{size[1]}/0/default.jpg") as tile:
                assert tile.size == size

    before = written_at(folder)
    change(catalogue, Scan, {"width": 1300}, shown_until="2999-01-31")
    said = publish(data, folder, SITE).output
    assert " 0 written" in said
    assert "only until 2999-01-31" in said
    assert written_at(folder) == before

    (folder / "objects/p-1/mine.txt").write_text("mine")
    change(catalogue, MuseumObject, {"slug": "p-1"}, status="draft")
    assert publish(data, folder, SITE).exit_code == 0
    crawl(folder)
    after = written_at(folder)
    assert [name for name in after if "/p-1" in name or name.startswith(("pictures/", "print"))] == [
        "objects/p-1/mine.txt"
    ]
    assert not tiles.exists()
    assert [name for name, path in files(folder).items() if re.search(r"\bSmall |/p-1/", text_of(path))] == []
    assert after["objects/b-1/index.html"] == before["objects/b-1/index.html"]


TYPED_LINKS = """[Pack](/objects/p-1#record), [Itself](/games/exhibitions/quince/notes),
[Buttons](/?q=button), [A game](/play?game=small-game), [Withdrawn](/objects/none),
[Ours](https://example.org/?a=1&b=2)"""


def test_an_exhibition_is_carried_in_each_language_only_while_it_is_open(
    data, catalogue, tmp_path, monkeypatch
):
    keep_few_pictures(data, catalogue, tmp_path)
    for item in catalogue.find(MuseumObject):
        if item.slug != "p-1":
            change(catalogue, MuseumObject, {"id": item.id}, status="draft")
    add_exhibition(data, catalogue, tmp_path, TYPED_LINKS, first_day="2030-07-01", last_day="2030-07-31")
    switch_off(catalogue, "de")
    folder = tmp_path / "site"

    def publish_on(day):
        monkeypatch.setattr(museum_time, "get_utc_now", lambda: datetime.fromisoformat(f"{day}T12:00Z"))
        result = publish(data, folder, SITE)
        assert result.exit_code == 0, result.exception
        return result.output

    def find_traces():
        sought = re.compile(r"(?i:quince)|[-#]123456|logo/\w+\.webp|stage-\d|PRIVATE")
        ours = {name: path for name, path in files(folder).items() if not name.startswith("static/")}
        return [
            name
            for name, path in ours.items()
            if sought.search(name) or ("pagefind/pagefind" not in name and sought.search(text_of(path)))
        ]

    def read(name):
        return (folder / name).read_text(encoding="utf-8")

    assert "“Quince” opens on 2030-07-01: publish and upload again that day." in publish_on("2030-06-30")
    assert find_traces() == []

    assert "“Quince” is open only until 2030-07-31" in publish_on("2030-07-01")
    reached = crawl(folder)
    in_its_look = [
        *("exhibitions/quince/index.html", "exhibitions/quince/notes/index.html", "cards/in-quince.html"),
        *("stories/quince-tale/in-quince.html", "objects/p-1/in-quince.html", "search/cards/in-quince.html"),
    ]
    for name in in_its_look:
        links = get_links(page := read(f"fr/{name}"))
        assert re.search(r'<html lang="fr" data-theme="gallery".*-123456-.*/logo/', page, re.DOTALL), name
        assert (links["English"], links["Français"]) == (f"/games/{name}", f"/games/fr/{name}")
        assert f'hreflang="en-GB" href="{SITE}/{name}"' in page
    assert {
        *in_its_look,
        *(
            "fr/exhibitions/quince/notes/sheet.pdf",
            "fr/print/a4/small-game.in-quince.pdf",
            "fr/data/index.html",
        ),
        *("iiif/stories/quince-tale/manifest.json", "api/stories/quince-tale.json"),
    } <= reached
    assert (folder / "fr/exhibitions/quince/notes/sheet.pdf").read_bytes() == b"%PDF-1.4"
    assert [name for name in reached if name.endswith("/stage-1.webp")] != []
    assert [name for name in files(folder) if name.startswith(("de/", "fr/pictures", "fr/iiif"))] == []
    assert "Viens jouer" in read("fr/index.html")
    assert 'data-theme="fairground"' in read("objects/p-1/index.html")
    assert 'href="/games/cards/in-quince.html" aria-current="page"' in read("cards/in-quince.html")
    for name in ("fr/stories/quince-tale", "fr/objects/p-1/parts/card-3", "exhibitions/quince/notes"):
        assert f"<loc>{SITE}/{name}/index.html</loc>" in read("sitemap.xml")

    links = get_links(notes := read("fr/exhibitions/quince/notes/index.html"))
    assert [links[name] for name in ("Pack", "Itself", "Buttons", "Ours")] == [
        *("/games/fr/objects/p-1/index.html#record", "/games/fr/exhibitions/quince/notes/index.html"),
        *("/games/fr/search/index.html?q=button", "https://example.org/?a=1&b=2"),
    ]
    assert "A game, Withdrawn," in notes

    switch_off(catalogue, "fr", "de")
    change(catalogue, Exhibition, {"slug": "come-and-play"}, status="draft")
    assert "upload again" not in publish_on("2030-08-01")
    crawl(folder)
    assert find_traces() == []
    assert not (folder / "fr").exists()
    assert not (folder / "exhibitions").exists()


def test_an_empty_catalogue_publishes(data, catalogue, tmp_path):
    for item in catalogue.find(MuseumObject):
        change(catalogue, MuseumObject, {"id": item.id}, status="draft")
    assert publish(data, tmp_path / "site", SITE).exit_code == 0
    assert "search/index.html" in crawl(tmp_path / "site")
    assert "no catalogue in" in str(
        publish(DataFolder(tmp_path / "mistyped"), tmp_path / "site", SITE).exception
    )


def test_a_lost_original_costs_only_its_own_pictures(data, catalogue, tmp_path):
    for item in catalogue.find(MuseumObject):
        change(catalogue, MuseumObject, {"id": item.id}, status="draft")
    with catalogue.edit("A curator") as edit:
        item = edit.save(MuseumObject(number="X.1", status="public"))
        edit.save(Placement(scan_id=catalogue.find(Scan)[0].id, object_id=item.id))
    shutil.rmtree(data.originals)
    switch_off(catalogue, "fr", "de")
    with mock.patch.object(loader, "prepare_data_folder"):  # which would bring the shipped picture back
        assert "The site lacks " in str(publish(data, tmp_path / "site", SITE).exception)
    assert (tmp_path / "site/objects/x-1/index.html").is_file()


def test_only_an_empty_folder_or_an_earlier_site_will_do(data, tmp_path):
    (tmp_path / "theirs").mkdir()
    (tmp_path / "theirs/index.html").write_text("theirs")
    (tmp_path / "link").symlink_to(data.root)
    for folder, cause in {
        "theirs": "not published from here",
        "theirs/index.html": "is a file",
        **dict.fromkeys(("data", "data/site", "link/site", "."), "overlaps the data folder"),
    }.items():
        assert cause in str(publish(data, tmp_path / folder, SITE).exception)
    assert list(files(tmp_path / "theirs")) == ["index.html"]
    assert "Give an address such as" in publish(data, tmp_path / "new", "museum.example").output
    with open_site_folder(tmp_path / "new", data):
        assert "Another command" in str(publish(data, tmp_path / "new", SITE).exception)


def test_files_and_links_of_others_are_never_touched(data, tmp_path):
    folder, outside = tmp_path / "site", tmp_path / "outside"
    with open_site_folder(folder, data) as site:
        site.put("moved/page.html", b"ours")
    (folder / "moved").rename(outside)
    (folder / "moved").symlink_to(outside)
    (folder / "robots.txt").write_text("theirs")
    with (folder / FILE_LIST_NAME).open("a") as names:
        names.write("../outside/page.html\nrobots.txt")  # the last as if cut short by a power cut
    for _run in range(2):
        with open_site_folder(folder, data) as site:
            for name in ("robots.txt", "robots.txt/inner.html", "moved/new.html"):
                site.put(name, b"ours")
            assert len(site.in_the_way) == 3
    with open_site_folder(folder, data) as site:
        site.remove_stale_files()
    assert (folder / "robots.txt").read_text() == "theirs"
    assert list(files(outside)) == ["page.html"]


def test_what_an_interrupted_run_wrote_is_still_ours_to_mend_or_remove(data, tmp_path):
    def interrupted():
        with open_site_folder(tmp_path / "site", data) as site:
            site.put("withdrawn/since/index.html", b"page")
            site.put("tile.jpg", b"")
            raise ExhibitError("Stopped.")

    with pytest.raises(ExhibitError, match="Stopped"):
        interrupted()
    with open_site_folder(tmp_path / "site", data) as site:
        assert not site.keep("tile.jpg")
        site.put("tile.jpg", b"whole")
        site.remove_stale_files()
    assert [path.name for path in (tmp_path / "site").glob("[!.]*")] == ["tile.jpg"]
