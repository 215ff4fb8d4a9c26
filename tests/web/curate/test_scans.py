import io

import pytest
from PIL import Image

from exhibit.catalogue.records import MuseumObject
from exhibit.desk.board import Board


def picture(colour, size=(60, 90), form="PNG"):
    content = io.BytesIO()
    Image.new("RGB", size, colour).save(content, form)
    return content.getvalue()


@pytest.fixture
def item(catalogue):
    with catalogue.edit("A curator") as edit:
        return edit.save(MuseumObject(number="2001.7", title="A new pack", status="public"))


def tab(item, rest=""):
    return f"/curate/objects/{item.id}/pictures{rest}"


def test_a_plain_form_takes_files_refuses_bad_ones_by_name_and_makes_cards(curator, catalogue, data, item):
    files = {"Cups10.png": picture("red"), "Cups02.png": picture("blue"), "<b>notes.png": b"words"}
    sent = [(io.BytesIO(content), name) for name, content in files.items()]
    page = curator.after_job(curator.press(curator.open(tab(item)), "Add the files", files=sent))
    assert "Added 2 pictures" in page.text
    assert "<b>notes.png is not a JPEG" in page.text
    assert list((data.jobs / "scans").iterdir()) == []

    assert "Made 2 cards" in curator.press(page, "Make a card from each").text
    board = Board(catalogue, item.id)
    assert [(card.title, card.supplied) for card in board.cards] == [
        ("Cups 02", ("title",)),
        ("Cups 10", ("title",)),
    ]
    assert (board.own, board.tray, len(board.spots)) == ([], [], 2)
