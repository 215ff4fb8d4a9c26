import json
import subprocess
import sys

import pytest

from exhibit.desk.naming.reading_order import clean_lines, join_in_reading_order
from exhibit.desk.naming.titles import choose_titles
from exhibit.scans.text_reader import TextLine
from tests.rescans import open_on_white

# This hears Python's sockets. ONNX Runtime has its own, which the variable switches off if it is set in time.
READ_AND_LISTEN = """
import json, os, pathlib, sys
from exhibit.scans.text_reader import TextReader
heard = set()
def listen(event, arguments):
    if event.startswith(("socket.connect", "socket.get", "socket.send")):
        heard.add(event)
    if event == "import" and arguments[0].startswith("onnxruntime"):
        heard.add("ORT_DISABLE_TELEMETRY=" + os.environ.get("ORT_DISABLE_TELEMETRY", ""))
sys.addaudithook(listen)
reader = TextReader()
print(json.dumps([[reader.read(pathlib.Path(path).read_bytes()) for path in sys.argv[1:]], list(heard)]))
"""


def line(text, top=0.8, height=0.06, left=0.1, right=0.6, confidence=0.99):
    return TextLine(text, confidence, left, top, right, top + height)


def name(cards):
    return [title.text for title in choose_titles([join_in_reading_order(clean_lines(c)) for c in cards])]


def test_hand_lettered_courts_are_named_with_no_network(samples, card_reader, tmp_path, monkeypatch):
    suits = {"Cups": "cups", "Pents": "pentacles", "Swords": "swords", "Wands": "wands"}
    ranks = {11: "Page", 12: "Knight", 13: "Queen", 14: "King"}
    truth = {
        f"{code}{n}.jpg": f"{rank} of {suit}" for code, suit in suits.items() for n, rank in ranks.items()
    }
    for file in truth:
        open_on_white(samples / "packs" / "rider-waite-1909" / file, 960).save(tmp_path / file, quality=90)
    (home := tmp_path / "home").mkdir()
    monkeypatch.setenv("HOME", str(home))
    for variable in ("XDG_CACHE_HOME", "ORT_DISABLE_TELEMETRY"):
        monkeypatch.delenv(variable, raising=False)
    command = [sys.executable, "-c", READ_AND_LISTEN, *(tmp_path / file for file in truth)]
    cards, heard = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    titles = name([[TextLine(*each) for each in lines] for lines in cards])
    assert sum(read == right for read, right in zip(titles, truth.values(), strict=True)) >= 15
    assert (heard, list(home.iterdir())) == (["ORT_DISABLE_TELEMETRY=1"], [])


@pytest.mark.parametrize(
    ("printed", "title"),
    [
        ("KNAVEoSCOINS.", "Knave of coins"),
        ("KNICHT HEARTS", "Knight of hearts"),
        ("RING OF BELLS", "Ring of Bells"),
        ("KING OF THE CLUBS", "King of the Clubs"),
        ("Mrs.O'HARA", "Mrs. O'Hara"),
        ("HENRY VIII", "Henry VIII"),
        ("THE COOK'S BOY", "The Cook's Boy"),
        ("K", ""),
    ],
)
def test_a_title_is_tidied(printed, title):
    assert name([[line(printed)]]) == [title]


def test_the_title_is_not_the_makers_name_nor_a_word_in_the_drawing():
    animals = ["RED FOX", "RED DEER", "ARCTIC FOX", "REDKITE", "BLACK KITE"]
    cards = [[line("ACME & SONS", top=0.02, height=0.1), line(each)] for each in animals]
    cards[0].append(line("DANGER", top=0.4, height=0.09))
    assert name(cards) == ["Red Fox", "Red Deer", "Arctic Fox", "Red Kite", "Black Kite"]


def test_columns_are_read_one_after_the_other():
    left = [line(f"left {n}", top=n / 10, right=0.3) for n in (1, 2, 3)]
    right = [line(f"right {n}", top=n / 10, left=0.4) for n in (1, 2, 3)]
    lines = [line("Heading", top=0), *left, *right, line("Foot", top=0.5)]
    assert join_in_reading_order(sorted(lines, key=lambda each: each.top)) == lines
