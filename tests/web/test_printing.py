import io
import shutil
import subprocess

import pytest
from PIL import Image, ImageOps
from pypdf import PdfReader

from exhibit.catalogue.records import Exhibition, GameRecord, MuseumObject, Original, Part, Placement, Scan
from exhibit.catalogue.visibility import find_public_object
from exhibit.gallery.deck import list_playable_games
from exhibit.scans.pdf import page_layout
from exhibit.web.media.print_and_play import list_print_links
from tests.pictures import open_image, publish_picture
from tests.support import change

A4, LETTER = "/print/a4/pairs.pdf", "/print/letter/pairs.pdf"
RED, GREEN, BLUE = (250, 0, 0), (0, 250, 0), (0, 0, 250)


@pytest.fixture
def scans(data, catalogue):
    """Five red pairs, and a green odd card that was scanned on its side, with blue backs."""
    pictures = {
        colour: publish_picture(
            data, catalogue, Image.new("RGB", size, colour), downloadable=True, credit="By Us"
        ).scan
        for colour, size in ((RED, (200, 300)), (GREEN, (300, 200)), (BLUE, (200, 300)))
    }
    with catalogue.edit("A curator") as edit:
        item = edit.save(MuseumObject(number="PAIRS.1", title="A pack", status="public", rules="Make pairs."))
        for number in range(11):
            card = Part(object_id=item.id, title=f"Card {number}", traits={"pair": f"Pair {number // 2}"})
            on_card = {"object_id": item.id, "part_id": edit.save(card).id}
            edit.save(Placement(scan_id=pictures[RED if number < 10 else GREEN].id, **on_card))
            edit.save(Placement(scan_id=pictures[BLUE].id, view="back", **on_card))
        game = {"title": "Pairs", "rule_set": "old-maid", "match_traits": ("pair",), "status": "public"}
        edit.save(GameRecord(object_id=item.id, **game))
    return {colour: {"id": scan.id} for colour, scan in pictures.items()}


def read(reply):
    assert reply.mimetype == "application/pdf"
    return PdfReader(io.BytesIO(reply.data))


def text(document):
    return " ".join(" ".join(page.extract_text() for page in document.pages).split())


def images(document):
    return {image.image.size for page in document.pages for image in page.images}


def rendered(reply, page):
    """At two pixels to the millimetre."""
    if not shutil.which("pdftoppm"):
        pytest.skip("the tests of printed pages need pdftoppm, from poppler-utils.")
    command = ["pdftoppm", "-r", "50.8", "-f", str(page), "-l", str(page), "-"]
    return open_image(subprocess.run(command, input=reply.data, capture_output=True, check=True).stdout)


def area_of(page, colour):
    own, *others = sorted(zip(colour, page.split(), strict=True), key=lambda pair: -pair[0])
    lacking = others[0][1].point(lambda value: 255 * (value < 30))
    return Image.composite(own[1].point(lambda value: 255 * (value > 220)), lacking.point([0] * 256), lacking)


@pytest.mark.parametrize(("address", "points"), [(A4, (595, 842)), (LETTER, (612, 792))])
def test_cards_keep_their_shape_and_each_back_is_behind_its_front(client, scans, address, points):
    reply = client.get(address)
    document = read(reply)
    assert [(round(page.mediabox.width), round(page.mediabox.height)) for page in document.pages] == [
        points
    ] * 6
    for words in ("Make pairs.", "By Us", "There are 11 cards.", "Reproduced from A pack, PAIRS.1."):
        assert words in text(document)
    fronts, backs = rendered(reply, 5), ImageOps.mirror(rendered(reply, 6))
    left, top, _, bottom = area_of(fronts, RED).getbbox()
    odd_left, _, right, _ = area_of(fronts, GREEN).getbbox()
    assert (right - odd_left, bottom - top) == pytest.approx((2 * 56, 2 * 84), abs=2)
    assert area_of(backs, BLUE).getbbox() == pytest.approx((left, top, right, bottom), abs=2)
    for x in (left, odd_left, right):
        assert fronts.crop((x - 2, top - 10, x + 2, top - 4)).convert("L").getextrema()[0] < 200, (
            "no crop mark"
        )


def test_a_fresh_install_offers_every_game_and_says_what_its_pictures_are(app, client, catalogue):
    with app.test_request_context():
        games = list_playable_games(catalogue, "web")
        links = {link.url for game in games for link in list_print_links(game.shown)}
    assert len(links) == 2 * len(games) == 2 * len(catalogue.find(GameRecord))
    # Two pictures show as much as a whole pack's would.
    [deck] = [game.deck for game in games if game.deck.game.slug == "old-maid"]
    kept = [deck.cards[0].picture.scan.id, deck.back.scan.id]
    catalogue.db.execute("UPDATE scans SET on_web = 0 WHERE id NOT IN (?, ?)", kept)
    words = text(read(client.get("/print/a4/old-maid.pdf")))
    assert words.count("These pictures are stand-ins.") == 1 + 4
    assert "Already taken out" not in words


def test_the_rules_name_the_cards_that_are_already_taken_out(client, catalogue, scans):
    pair = tuple(part.id for part in catalogue.find(Part) if part.title in ("Card 0", "Card 1"))
    change(catalogue, GameRecord, {"slug": "pairs"}, left_out=pair)
    words = text(read(client.get(A4)))
    assert "Make pairs. Already taken out, and not printed: Card 0, Card 1." in words
    assert "There are 9 cards." in words


@pytest.mark.parametrize("colour", [GREEN, BLUE])
def test_one_picture_that_may_not_be_downloaded_stops_the_pack(app, client, catalogue, scans, colour):
    tag = client.get(A4).headers["ETag"]
    change(catalogue, Scan, scans[colour], downloadable=False)
    assert client.get(A4, headers={"If-None-Match": tag}).status_code == 404
    with app.test_request_context():
        assert list_print_links(find_public_object(catalogue, "web", number="PAIRS.1")) == []


def test_a_pack_follows_its_pictures_terms_at_once(client, catalogue, scans):
    first = client.get(A4)
    assert (first.headers["Cache-Control"], images(read(first))) == ("no-cache", {(200, 300), (300, 200)})
    change(catalogue, Scan, scans[GREEN], withheld=True)
    change(catalogue, Scan, scans[BLUE], on_web=False)
    change(catalogue, Scan, scans[RED], largest_side=150)
    document = read(client.get(A4, headers={"If-None-Match": first.headers["ETag"]}))
    assert (images(document), len(document.pages)) == ({(100, 150)}, 4)
    assert "Card 10 Pair 5" in text(document)
    assert "one side only" in text(document)
    change(catalogue, Scan, scans[RED], withheld=True)
    assert client.get(A4).status_code == 404


@pytest.mark.parametrize(
    ("kind", "where"), [(GameRecord, {"slug": "pairs"}), (MuseumObject, {"slug": "pairs-1"})]
)
def test_a_draft_is_not_printed(client, catalogue, scans, kind, where):
    assert client.get(A4).status_code == 200
    change(catalogue, kind, where, status="draft")
    assert client.get(A4).status_code == 404


def test_any_words_are_printed_as_written_and_the_cards_still_start_a_fresh_leaf(client, catalogue, scans):
    title = "Garçon <b>&amp; Łódź Ведьма Μουτζούρης"
    change(
        catalogue,
        GameRecord,
        {"slug": "pairs"},
        title=title,
        tagline="ばば抜き\x00",
        rules="Take one. " * 500,
    )
    change(catalogue, MuseumObject, {"slug": "pairs-1"}, is_reconstruction=True, lender="A Secret Lender")
    document = read(client.get(A4))
    assert document.metadata.title == title
    assert title in text(document)
    assert "This pack is a reconstruction" in text(document)
    assert "Secret" not in text(document)
    assert [bool(page.images) for page in document.pages] == [False] * 4 + [True] * 4
    assert not document.pages[3].extract_text()


def test_a_pack_is_made_once_and_always_the_same(client, data, scans, monkeypatch):
    first = client.get(A4).data
    shutil.rmtree(data.cache)
    assert client.get(A4).data == first
    monkeypatch.delattr(page_layout, "render_pdf")
    assert client.get(f"{A4}?again", headers={"Host": "another.example"}).data == first


def list_runs(document):
    """Each piece of text on the first two pages, with the name of its font."""
    runs = []
    for page in document.pages[:2]:
        page.extract_text(
            visitor_text=lambda words, _cm, _tm, font, _size: font and runs.append((words, font["/BaseFont"]))
        )
    return [(words.strip(), font.partition("+")[2]) for words, font in runs if words.strip()]


def test_a_pdf_follows_the_look_and_has_no_slashed_zero(client, catalogue, scans):
    change(catalogue, GameRecord, {"slug": "pairs"}, tagline="Since 1890")
    plain = client.get(A4)
    assert {("Pairs", "Bitter-800"), ("0", "Figtree-400")} <= set(list_runs(read(plain)))
    assert [words for words, font in list_runs(read(plain)) if "0" in words and "Atkinson" in font] == []

    logo = catalogue.get(Original, catalogue.get(Scan, scans[GREEN]["id"]).original_id).sha256
    change(catalogue, Exhibition, {"id": 1}, theme="gallery", main_colour="#003366", logo=logo)
    dressed = read(client.get(A4, headers={"If-None-Match": plain.headers["ETag"]}))
    assert ("Pairs", "Spectral-Medium") in list_runs(dressed)
    assert b"0 .2 .4 rg" in dressed.pages[0].get_contents().get_data()
    assert [len(each.pages[0].images) for each in (read(plain), dressed)] == [0, 1]
