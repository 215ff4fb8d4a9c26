"""OAI-PMH, held to its own schemas and read by a real harvester."""

import sqlite3
from contextlib import closing
from datetime import UTC, date, datetime, time, timedelta
from pathlib import Path

import pytest
from lxml import etree
from sickle import Sickle

from exhibit.catalogue import bulk, harvest, settings
from exhibit.catalogue.records import GameRecord, Maker, Measurement, MuseumObject, Part, Placement, Scan
from exhibit.catalogue.records.fields import get_field, list_public_names
from exhibit.catalogue.store import Catalogue
from exhibit.web import oai
from tests.apps import build_app
from tests.live_server import serve_in_thread
from tests.support import change

LONG_AGO = "2001-02-03T04:05:06Z"
RECORDS = "verb=ListRecords&metadataPrefix=oai_dc"
HEADERS = "verb=ListIdentifiers&metadataPrefix=oai_dc"
PACK = {"slug": "temp-1"}


@pytest.fixture(scope="module")
def schema(samples):
    return etree.XMLSchema(etree.parse(samples / "conformance/oai-pmh/all.xsd"))


@pytest.fixture
def app(data, tables):
    return build_app(data, tables, "https://museum.example")


@pytest.fixture
def ask(client, schema):
    """Send a request, and prove that the reply is valid."""

    def send(query):
        response = client.get(f"/oai?{query}")
        assert (response.status_code, response.content_type) == (200, "text/xml; charset=utf-8")
        reply = etree.fromstring(response.data)
        schema.assertValid(reply)
        return reply

    return send


def texts(reply, name):
    return [element.text for element in reply.iter(f"{{*}}{name}")]


def headers(reply):
    return {each[0].text.rpartition(":")[2]: each.get("status") for each in reply.iter("{*}header")}


def record(slug):
    return f"verb=GetRecord&metadataPrefix=oai_dc&identifier=oai:museum.example:{slug}"


def add(catalogue, *numbers, **values):
    with catalogue.edit("A curator") as edit:
        return [edit.save(MuseumObject(**{"number": each, "status": "public", **values})) for each in numbers]


def age(catalogue):
    catalogue.db.execute("UPDATE harvest SET changed = ?", [LONG_AGO])


def test_the_repository_describes_itself(ask, catalogue, client):
    assert texts(ask("verb=Identify"), "adminEmail") == ["nobody@exhibit.invalid"]
    with catalogue.edit("A curator") as edit:
        settings.save(edit, settings.Museum(name="Toys & Games", email="ask@museum.example"))
    reply = ask("verb=Identify")
    assert texts(reply, "repositoryName") + texts(reply, "adminEmail") == [
        "Toys & Games",
        "ask@museum.example",
    ]
    assert texts(reply, "baseURL") == ["https://museum.example/oai"]
    assert texts(reply, "earliestDatestamp")[0] <= min(texts(ask(HEADERS), "datestamp"))
    assert texts(ask("verb=ListMetadataFormats"), "metadataPrefix") == ["oai_dc", "lido"]
    by_set = {
        name: set(headers(ask(f"{HEADERS}&set={name}"))) for name in texts(ask("verb=ListSets"), "setSpec")
    }
    assert by_set == {"objects": {"temp-1", "misc-331-1981"}, "reconstructions": {"recon-1", "recon-2"}}
    posted = client.post("/oai", data=RECORDS, content_type="application/x-www-form-urlencoded")
    assert texts(etree.fromstring(posted.data), "title") == texts(ask(RECORDS), "title") != []


def test_a_record_says_what_the_catalogue_does_and_nothing_private(ask, catalogue):
    add(
        catalogue,
        "X.1",
        title="Bell\x07 & <book>\x00\x92\ufffe]]>",
        makers=(Maker("A. Printer", "Publisher"),),
        date="1920s",
        earliest_year=1920,
        latest_year=1929,
        lender="SECRET",
        other_columns={"value": "SECRET"},
    )
    reply = ask(record("x-1"))
    assert texts(reply, "title") == ["Bell  & <book>   ]]>"]
    assert texts(reply, "creator") + texts(reply, "date") == ["A. Printer (Publisher)", "1920s", "1920/1929"]
    assert texts(reply, "identifier")[1:] == ["https://museum.example/objects/x-1", "X.1"]
    assert b"SECRET" not in etree.tostring(reply)
    drawn = ask(record("recon-1"))
    assert "A reconstruction, not a museum object." in texts(drawn, "description")
    assert texts(drawn, "relation") == ["https://museum.example/iiif/objects/recon-1/manifest.json"]


def test_the_names_that_we_gave_to_cards_are_marked(ask):
    [parts] = [each for each in texts(ask(record("temp-1")), "description") if each.startswith("Parts")]
    assert "supplied by the cataloguer in square brackets: Mr. Block; [Mrs. Block];" in parts


def test_every_error_has_its_code(ask):
    wrong = {
        "badVerb": ["", "verb=Dance", "verb=Identify&verb=Identify", "verb=%00"],
        "badArgument": [
            *("verb=Identify&set=objects", "verb=ListRecords", "verb=GetRecord&metadataPrefix=oai_dc"),
            *(f"{RECORDS}&metadataPrefix=oai_dc", f"{RECORDS}&resumptionToken=1", f"{RECORDS}&set=a+b"),
            *(
                f"{RECORDS}&from={day}"
                for day in ("", "junk", "2020-02-30", "0000-01-01", "2020-01-01T10:00Z")
            ),
            *(f"{RECORDS}&from=2020-01-01&until={end}" for end in ("2019-01-01", "2021-01-01T00:00:00Z")),
            *(record(odd) for odd in ("%22%3C", "%00", "%25zz", "x" * 2000)),
            "verb=ListMetadataFormats&identifier=http://a:b:c/d",
            "verb=Identify&resumptionToken=1",
        ],
        "cannotDisseminateFormat": [each.replace("oai_dc", "marc") for each in (RECORDS, record("temp-1"))],
        "idDoesNotExist": [
            *(record("nothing"), record("temp-1").replace("museum", "other")),
            "verb=ListMetadataFormats&identifier=nothing",
        ],
        "noRecordsMatch": [
            f"{RECORDS}&until=1999-01-01",
            f"{HEADERS}&from=9999-01-01",
            f"{RECORDS}&set=none",
        ],
        "badResumptionToken": [
            *(f"verb={verb}&resumptionToken=%22%01%3C" for verb in ("ListRecords", "ListSets")),
            f"verb=ListRecords&resumptionToken={LONG_AGO}_{LONG_AGO}__{'9' * 15}_1_1",
        ],
    }
    for code, queries in wrong.items():
        for query in queries:
            reply = ask(query)
            assert [error.get("code") for error in reply.iter("{*}error")] == [code], query
            assert bool(reply.find("{*}request").attrib) == (code not in ("badVerb", "badArgument"))


def test_from_and_until_include_their_ends(ask, catalogue):
    age(catalogue)
    change(catalogue, MuseumObject, PACK, title="New")
    for period in (f"from={LONG_AGO}&until={LONG_AGO}", "from=2001-02-03&until=2001-02-03"):
        assert set(headers(ask(f"{HEADERS}&{period}"))) == {"misc-331-1981", "recon-1", "recon-2"}
    assert set(headers(ask(f"{HEADERS}&from=2001-02-03T04:05:07Z"))) == {"temp-1"}


def test_what_was_once_public_shows_as_deleted_and_what_never_was_leaves_no_trace(ask, catalogue):
    add(catalogue, "DRAFT.1", "DRAFT.2", status="draft")
    change(catalogue, MuseumObject, {"number": "DRAFT.2"}, status="public", deleted=True)
    change(catalogue, MuseumObject, PACK, status="draft")
    change(catalogue, MuseumObject, {"slug": "recon-1"}, deleted=True)
    reply = ask(RECORDS)
    assert headers(reply) == {
        "temp-1": "deleted",
        "recon-1": "deleted",
        "recon-2": None,
        "misc-331-1981": None,
    }
    assert len(texts(reply, "title")) == 2
    assert ask(record("draft-1")).find("{*}error").get("code") == "idDoesNotExist"

    age(catalogue)
    pack = change(catalogue, MuseumObject, PACK, title="Work in hand", is_reconstruction=True)
    change(catalogue, Part, {"object_id": pack.id}, title="Work in hand")
    reply = ask(record("temp-1"))
    assert texts(reply, "datestamp") + texts(reply, "setSpec") == [LONG_AGO, "objects"]
    change(catalogue, MuseumObject, PACK, status="public")
    assert headers(ask(f"{HEADERS}&from=2002-01-01")) == {"temp-1": None}


def test_the_datestamp_moves_with_all_that_is_public_and_nothing_else(catalogue):
    pack = catalogue.find(MuseumObject, **PACK)[0]
    own, scan = {"object_id": pack.id}, {"id": catalogue.find(Placement, object_id=pack.id)[0].scan_id}
    with catalogue.edit("A curator") as edit:
        settings.save(edit, settings.Museum(public_columns=("Culture",)))

    def moves(kind, where, **values):
        age(catalogue)
        change(catalogue, kind, where, **values)
        return harvest.find_entry(catalogue, "temp-1").datestamp != LONG_AGO

    for field in list_public_names(MuseumObject):
        was = getattr(pack, field)
        other = {bool: not was, str: "Other", tuple: () if was else ("Other",)}.get(type(was), 1900)
        if (declared := get_field(MuseumObject, field)).shape == "choice":
            other = next(each for each in declared.type.values if each != was)
        elif field == "measured_values":
            other = (Measurement("height", 9, "cm"),)
        assert moves(MuseumObject, PACK, **{field: other}), field
    assert moves(MuseumObject, PACK, other_columns={"Culture": "English"})
    assert moves(Part, own, description="Torn")
    assert moves(Placement, own, view="top")
    assert moves(GameRecord, own, rules="Other")
    assert moves(Scan, scan, credit="Another")
    assert moves(Scan, scan, withheld=True)
    assert moves(Part, own, deleted=True)
    assert not moves(MuseumObject, PACK, other_columns={"Culture": "English", "Value": "High"})
    assert not moves(MuseumObject, PACK, location="Store", lender="Someone", internal_notes="Damp")
    assert not moves(Scan, scan, credit="Unseen", withheld_reason="Private", on_kiosk=False)
    assert not moves(MuseumObject, {"slug": "recon-1"}, title="Another object")
    with catalogue.edit("A curator") as edit:
        settings.save(edit, settings.Museum(name="Renamed", public_columns=("Culture",)))
    assert harvest.find_entry(catalogue, "temp-1").datestamp != LONG_AGO


def test_the_datestamp_moves_when_a_pictures_last_day_passes(ask, catalogue):
    pack = catalogue.find(MuseumObject, **PACK)[0]
    scan = {"id": catalogue.find(Placement, object_id=pack.id)[0].scan_id}
    change(catalogue, Scan, scan, shown_until=str(date.today() - timedelta(days=1)))
    age(catalogue)
    midnight = datetime.combine(date.today(), time()).astimezone(UTC)
    assert texts(ask(f"{HEADERS}&from=2002-01-01"), "datestamp") == [f"{midnight:%Y-%m-%dT%H:%M:%SZ}"]


def test_a_harvest_misses_and_repeats_nothing_while_records_change(ask, catalogue, monkeypatch):
    monkeypatch.setitem(oai.PAGE_SIZES, "ListIdentifiers", 3)
    add(catalogue, *(f"N.{number}" for number in range(6)))
    age(catalogue)
    first = ask(f"{HEADERS}&until=2002-01-01")
    assert dict(first.find(".//{*}resumptionToken").attrib) == {"completeListSize": "10", "cursor": "0"}
    seen, reply = list(headers(first)), first
    change(catalogue, MuseumObject, {"slug": seen[0]}, status="draft")
    change(catalogue, MuseumObject, {"slug": "n-3"}, title="Changed")
    add(catalogue, "A.1")
    while token := texts(reply, "resumptionToken")[0]:
        reply = ask(f"verb=ListIdentifiers&resumptionToken={token}")
        seen += headers(reply)
    assert sorted(seen) == [
        "misc-331-1981",
        "n-0",
        "n-1",
        "n-2",
        "n-4",
        "n-5",
        "recon-1",
        "recon-2",
        "temp-1",
    ]
    since = headers(ask(f"{HEADERS}&from={texts(first, 'responseDate')[0]}"))
    assert since == {seen[0]: "deleted", "n-3": None, "a-1": None}


def test_a_harvest_during_a_long_save_is_told_a_time_before_it(ask, catalogue):
    catalogue.db.execute("UPDATE batches SET time = '2001-02-03T04:05:06.789+00:00'")
    with catalogue.edit("An import") as edit:
        edit.save(MuseumObject(number="LATE.1", status="public"))
        assert texts(ask(HEADERS), "responseDate") == [LONG_AGO]
    assert texts(ask(HEADERS), "responseDate") > [LONG_AGO]


@pytest.mark.parametrize("open_edit", [Catalogue.edit, bulk.edit])
def test_a_harvest_finds_a_save_made_after_the_clock_was_set_back(ask, catalogue, monkeypatch, open_edit):
    age(catalogue)
    ahead = f"{datetime.now(UTC) + timedelta(hours=1):%Y-%m-%dT%H:%M:%SZ}"
    with monkeypatch.context() as fast_clock:
        fast_clock.setattr(harvest, "format_now", lambda: ahead)
        assert texts(ask(HEADERS), "responseDate") == [ahead]
    ask("verb=Identify")  # another harvester, which is given the earlier time
    with open_edit(catalogue, "A curator") as edit:
        edit.save(MuseumObject(number="LATE.1", status="public"))
    assert headers(ask(f"{HEADERS}&from={ahead}")) == {"late-1": None}


def test_a_token_that_names_no_format_gives_dublin_core(ask):
    reply = ask("verb=ListRecords&resumptionToken=0001-01-01T00:00:00Z_9999-12-31T23:59:59Z__2_1_4")
    assert len(texts(reply, "dc")) == 3


def test_sickle_harvests_everything(app, catalogue, monkeypatch):
    monkeypatch.setitem(oai.PAGE_SIZES, "ListRecords", 7)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    add(catalogue, *(f"N.{number}" for number in range(30)))
    change(catalogue, MuseumObject, {"slug": "n-7"}, status="draft")
    with serve_in_thread(lambda _address: app) as address:
        for method in ("GET", "POST"):
            harvester = Sickle(f"{address}/oai", http_method=method)
            found = list(harvester.ListRecords(metadataPrefix="oai_dc"))
            assert [each.header.identifier for each in found if each.deleted] == ["oai:museum.example:n-7"]
            numbers = [each.metadata["identifier"][1] for each in found if not each.deleted]
            assert numbers == [item.number for item in catalogue.find(MuseumObject, status="public")]


def test_an_upgrade_finds_what_was_once_public_in_the_history(tmp_path):
    histories = {
        "withdrawn": ['{"status": "public", "deleted": false}', '{"status": "draft"}'],
        "never": ['{"status": "draft", "deleted": false}', '{"deleted": true}', '{"status": "public"}'],
    }
    with closing(sqlite3.connect(tmp_path / "old.db")) as old, old:
        old.executescript((Path(__file__).parents[1] / "catalogue/released/format-1.sql").read_text("utf-8"))
        for slug, revisions in histories.items():
            added = old.execute(
                "INSERT INTO objects (modified, slug, number, number_order) VALUES ('', ?1, ?1, ?1)", [slug]
            )
            rows = [(added.lastrowid, after) for after in revisions]
            old.executemany("INSERT INTO revisions VALUES (NULL, 1, 'objects', ?, NULL, ?)", rows)
    with closing(Catalogue(tmp_path / "old.db")) as catalogue:
        catalogue.migrate()
        assert harvest.find_entry(catalogue, "withdrawn").withdrawn
        assert harvest.find_entry(catalogue, "never") is None
        assert not harvest.find_entry(
            catalogue, catalogue.find(MuseumObject, status="public")[0].slug
        ).withdrawn
