import io
import re

import pytest
from PIL import Image

from exhibit.catalogue.records import Entry, Exhibition, GameRecord
from exhibit.desk.backup import verify
from exhibit.desk.jobs import ignore_progress
from exhibit.scans.originals import get_original_path
from exhibit.web.curate.exhibitions.look_form import normalise_colour
from tests.support import change

LOOK = "/curate/exhibitions/1/look"


def logo_file():
    content = io.BytesIO()
    Image.new("RGBA", (300, 100), (200, 0, 0, 0)).save(content, "PNG")
    return io.BytesIO(content.getvalue()), "logo.png"


def read_style_sheet(client, path="/objects"):
    url = re.search(r'href="([^"]+)" id="look"', client.get(path).text)[1]
    return url, client.get(url).text


@pytest.mark.parametrize(
    "pasted",
    [
        *("#00b1cc", "00B1CC", " # 00b1cc; ", "0x00B1CC", "HEX: #00B1CC", '"#00B1CC"', "##00B1CC"),
        *("#00B1CCFF", "\u200b#00B1CC\u00a0", "\uff0300B1CC", "rgb(0, 177, 204)", "rgba(0,177,204,1)"),
        *("0 177 204", "R0 G177 B204", "R: 0, G: 177, B: 204", "RGB 0/177/204"),
    ],
)
def test_a_colour_is_read_however_it_was_pasted(pasted):
    assert normalise_colour(pasted) == "#00B1CC"


def test_a_short_code_is_doubled_and_anything_else_is_left_as_typed():
    assert normalise_colour("#0bc") == "#00BBCC"
    for typed in ("Pantone 186 C", "#12345", "0B1B2", "300, 0, 0", "#00B1CC80", "0, 100, 81, 4", "red}"):
        assert normalise_colour(typed) == typed


def test_a_saved_look_reaches_the_site_and_the_kiosk_under_a_new_url(colleague, client):
    before, _css = read_style_sheet(client)
    colleague.press(colleague.open(LOOK), "Save", theme="gallery", typeface="modern", main_colour="7a1f2b")
    url, css = read_style_sheet(client)
    assert ("--heading: #7A1F2B;" in css, "--display: Modern," in css, url != before) == (True, True, True)
    assert "immutable" in client.get(url).headers["Cache-Control"]
    assert 'data-theme="gallery"' in client.get("/kiosk").text
    assert client.get("/play/games").json["look"] == {"theme": "gallery", "styleSheet": url}
    assert client.get(url.replace("7A1F2B", "red")).status_code == 404


def test_a_faint_colour_is_refused_and_the_nearest_is_accepted(curator, catalogue):
    typed = {"main_colour": "#FFCC00", "accent_colour": "Pantone 186", "background_colour": "#102030"}
    page = curator.press(curator.open(LOOK), "Save", logo=logo_file(), **typed)
    assert (page.status, catalogue.get(Exhibition, 1).main_colour) == (422, "")
    for words in ("Give a hex code", "Logo: Choose it again", 'value="Pantone 186"'):
        assert words in page.html
    main, background = dict.fromkeys(re.findall(r"nearest that passes is (#\w{6})", page.text))
    curator.press(page, "Save", main_colour=main, accent_colour="", background_colour=background)
    saved = catalogue.get(Exhibition, 1)
    assert (saved.main_colour, saved.background_colour) == (main, background)


def test_two_curators_colours_that_clash_when_merged_are_shown_readably(
    curator, colleague, client, catalogue
):
    mine, theirs = curator.open(LOOK), colleague.open(LOOK)
    curator.press(mine, "Save", main_colour="#B03A2E")
    page = colleague.press(theirs, "Save", background_colour="#B8C4B0")
    assert catalogue.get(Exhibition, 1).main_colour == "#B03A2E"
    assert "Visitors see the nearest that passes" in page.text
    nearest = re.search(r"nearest that passes is (#\w{6})", page.text)[1]
    assert f"--heading: {nearest};" in read_style_sheet(client)[1]


def test_a_second_exhibitions_look_goes_with_its_objects_and_their_pdfs(client, catalogue):
    with catalogue.edit("A curator") as edit:
        second = edit.save(Exhibition(title="Second", status="public", theme="gallery"))
        edit.save(Entry(exhibition_id=second.id, game_id=catalogue.find(GameRecord, slug="old-maid")[0].id))
    door = client.get("/exhibitions/second").text
    page = client.get(re.search(r'href="(/objects/[^/"]+)"', door)[1]).text
    assert 'data-theme="gallery"' in page
    assert "/print/a4/old-maid.pdf?exhibition=second" in page


def test_a_look_and_its_logo_are_public_only_while_the_exhibition_is_open(curator, client, catalogue, data):
    with catalogue.edit("A curator") as edit:
        second = edit.save(Exhibition(title="Secret"))
    page = curator.open(f"/curate/exhibitions/{second.id}/look")
    page = curator.press(page, "Save", main_colour="#123456", logo=logo_file())
    logo = re.search(r"/curate(/logo/\w+.webp)", page.html)
    assert curator.client.get(logo[0]).status_code == 200
    assert (
        "123456" in curator.client.get(f"/curate/exhibitions/{second.id}/look/site?main_colour=123456").text
    )

    def find_traces():
        html = client.get("/play?exhibition=secret").text + client.get("/objects?exhibition=secret").text
        return ["123456" in html, logo[1] in html, client.get(logo[1]).status_code == 200]

    assert find_traces() == [False] * 3
    change(catalogue, Exhibition, {"id": second.id}, status="public")
    assert find_traces() == [True] * 3
    assert client.get(logo[1]).headers["Cache-Control"] == "no-cache"
    change(catalogue, Exhibition, {"id": second.id}, last_day="2001-01-01")
    assert find_traces() == [False] * 3

    get_original_path(data, catalogue.get(Exhibition, second.id).logo).unlink()
    [problem] = verify.verify(data, ignore_progress).problems
    assert "the logo of “Secret”" in str(problem)
