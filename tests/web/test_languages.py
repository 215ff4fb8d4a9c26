"""The site and the games in French and German."""

import re
from io import BytesIO

import pytest
from PIL import Image
from pypdf import PdfReader

from exhibit.catalogue import record_translations, settings
from exhibit.catalogue.record_translations import Languages
from exhibit.catalogue.records import MuseumObject, Part, Translation
from exhibit.catalogue.records.fields import list_public_names
from tests.apps import build_app
from tests.support import change, rescan

PACK = {"number": "MISC.331-1981"}
PAGE = "/objects/misc-331-1981"
NOTICE = "Traduit de l’anglais par une IA."


def links(html):
    return re.findall(r'(?:href|src|action)="([^"#]+)', html)


def deal(client, language, game, **set_up):
    token = client.post(f"/{language}/play/tables", json={"game": game, **set_up}).json["token"]
    return f"/play/tables/{token}"


def test_a_page_is_in_the_language_of_its_address(client):
    english, french = client.get(PAGE).text, client.get(f"/fr{PAGE}").text
    assert '<html lang="fr" ' in french
    for words in ("Les 35 cartes", "Personne ne gagne à ce jeu.", "Tir à l’arc", "(fabricant)", NOTICE):
        assert words in french
        assert words not in english
    assert 'alt="Un garçon bouclé' in french
    assert '<p lang="en-GB">“a tower press product' in french
    assert f'hreflang="de" href="http://localhost/de{PAGE}"' in french
    assert "Sportart" in client.get(f"/de{PAGE}/parts/archery-1").text

    booklet = PdfReader(BytesIO(client.get("/de/print/a4/black-peter.pdf").data))
    assert "Wer den Schwarzen Peter behält" in "".join(page.extract_text() for page in booklet.pages)


def test_links_keep_the_language_under_a_prefix_and_shared_files_have_none(data, tables):
    client = build_app(data, tables, public_url="https://example.org/games").test_client()
    page = client.get(f"/games/fr{PAGE}", base_url="https://example.org").text
    switch = re.search(r'<nav class="languages".*?</nav>', page, re.DOTALL)[0]
    assert links(switch) == [f"/games{PAGE}", f"/games/de{PAGE}", f"/games/fr{PAGE}"]
    local = [link for link in links(page.replace(switch, "")) if link.startswith("/")]
    assert {link.split("/")[3].partition("?")[0] for link in local if link.startswith("/games/fr/")} == {
        *("", "stories", "makers", "cards", "objects", "data", "play", "print")
    }
    assert [
        link for link in local if re.match("/games/(stories|makers|cards|objects|data|play|print)", link)
    ] == []
    assert all(link.startswith("/games/") for link in local)


@pytest.mark.parametrize(
    "address", ["/fr/curate", "/fr/api/objects", "/fr/oai", "/xx/objects", "/en/objects"]
)
def test_only_what_visitors_read_has_a_language(client, address):
    assert client.get(address).status_code == 404


def test_a_screen_that_starts_in_french_is_heard_from(client):
    assert (
        client.post("/fr/kiosk/heartbeat").status_code == client.post("/kiosk/heartbeat").status_code != 404
    )


def test_failures_are_translated_too(client):
    assert "Page introuvable" in client.get("/fr/objects/nothing").text
    assert client.get("/de/play/tables/nothing").json == {"error": "Dieses Spiel ist zu Ende."}


def test_a_language_that_is_switched_off_leads_to_english(client, catalogue):
    table = deal(client, "fr", "old-maid")
    with catalogue.edit("An admin") as edit:
        settings.save(edit, Languages(off=("fr",)))
    reply = client.get("/fr/objects?q=bun&maker=a+b")
    assert (reply.status_code, reply.location) == (307, "/objects?q=bun&maker=a+b")
    assert "Français" not in client.get("/de/").text
    assert [each["name"] for each in client.get("/play/games").json["languages"]] == ["English", "Deutsch"]
    assert client.get(f"/fr{table}", follow_redirects=True).json["deck"]["title"] == "Old Maid"


def test_changed_or_removed_english_takes_its_translation_out_of_view(client, catalogue):
    change(catalogue, MuseumObject, PACK, label="A new label.", back_design="")
    french = client.get(f"/fr{PAGE}").text
    assert '<p lang="en-GB">A new label.</p>' in french
    assert "Personne ne gagne" not in french
    assert "deux perroquets et le nom" not in french


def test_a_stand_ins_description_goes_with_it(client, data, catalogue, tmp_path):
    Image.new("RGB", (30, 44)).save(tmp_path / "real.png")
    rescan(data, catalogue, catalogue.find(Part, slug="old-maid")[0], tmp_path / "real.png")
    for address in (f"/fr{PAGE}", "/fr/play/games/old-maid"):
        assert "Une vieille dame souriante" not in client.get(address).text


def test_nothing_private_is_translated_into_view(client, catalogue):
    assert set(record_translations.FIELDS["objects"]) <= set(list_public_names(MuseumObject))
    item = change(catalogue, MuseumObject, PACK, location="Safe 3")
    with catalogue.edit("An import") as edit:
        where = {"object_id": item.id, "record_table": "objects", "record_id": item.id, "language": "fr"}
        edit.save(Translation(**where, field="location", english="Safe 3", text="Coffre 3"))
    for address in (f"/fr{PAGE}", "/fr/play/games/old-maid", "/fr/objects?q=coffre"):
        assert not re.search("Coffre 3|Safe 3", client.get(address).text)


def test_a_search_finds_the_translated_names_of_public_objects(client, catalogue):
    found = client.get("/fr/objects?q=ecureu").text
    assert "1 objet correspond" in found
    assert "Écureuil" in found
    assert "Jeu de cartes" in client.get("/fr/objects").text.partition('class="found"')[0]
    change(catalogue, MuseumObject, PACK, description="A squirrel.")
    change(catalogue, MuseumObject, {"number": "RECON.2"}, status="draft")
    assert "Aucun résultat" in client.get("/fr/objects?q=ecureu").text


def test_two_people_read_one_table_in_their_own_languages(client):
    host = deal(client, "fr", "happy-families", sitters=["here", "invited", "computer"])
    invitation = client.get(f"/fr{host}").json["invitation"]
    assert "/fr/play/join/" in invitation
    guest = client.post(f"/de/play/invitations/{invitation.rpartition('/')[2]}").json["token"]
    french = client.get(f"/fr{host}?since=0").json
    german = client.get(f"/de/play/tables/{guest}?since=0").json
    mothers = [reply["deck"]["cards"][1]["title"].split() for reply in (french, german)]
    assert [title for title, _surname in mothers] == ["Mme", "Mutter"]
    assert "Tout le monde met 3 jetons dans le pot." in [step["say"] for step in french["steps"]]
    assert "Alle legen 3 Plättchen in den Topf." in [step["say"] for step in german["steps"]]


def test_a_translation_cannot_change_what_matches(client, catalogue):
    for field in ("term:Archery", "term:Boxing"):
        change(catalogue, Translation, {"field": field, "language": "fr"}, text="%(même)s {x}")
    english, french = (client.get(f"{start}/play/games/old-maid").json["deck"] for start in ("", "/fr"))
    assert [card["set"] for card in french["cards"]] == [card["set"] for card in english["cards"]]
    assert french["setNames"].count("%(même)s {x}") == 2
    assert (french["oddName"], french["setNames"][-1]) == ("la Vieille Fille", "Vieille Fille")
    assert '/fr/play?game=old-maid"' in client.get(f"/fr{PAGE}").text
    assert "Dame, Rot" in client.get("/de/play/games/old-maid-colour").json["deck"]["setNames"]


@pytest.mark.parametrize(("language", "game"), [("fr", "happy-families"), ("de", "old-maid")])
def test_a_whole_game_has_no_english_left_in_it(client, language, game):
    table = deal(client, language, game)
    while True:
        english, other = (client.get(f"{start}{table}?since=0").json for start in ("", f"/{language}"))
        assert other["view"]["prompt"] != english["view"]["prompt"]
        if english["view"]["result"]:
            break
        moves = english["view"]["moves"]
        move = {"version": english["version"], "move": moves[english["version"] % len(moves)]}
        assert client.post(f"/{language}{table}/moves", json=move).status_code == 200
    said = [{step["say"] for step in reply["steps"]} for reply in (english, other)]
    assert len(said[0]) > 5
    assert said[0].isdisjoint(said[1])
