"""Two curators save, go Back, repeat, import, undo and restore in random order, through the real server.

Each edit adds a word that is used nowhere else. A word that has been acknowledged may leave the catalogue
only if whoever took it out was shown it, and its author, if that is someone else, is told at the desk.
"""

import os
import random
import re
from collections import Counter
from contextlib import ExitStack, closing
from itertools import count

import pytest

from exhibit.catalogue.records import MuseumObject
from exhibit.catalogue.store import Catalogue
from exhibit.desk.backup.archives import back_up
from exhibit.desk.backup.restore import restore
from exhibit.desk.importer import pipeline
from exhibit.desk.importer.merger import ClashChoices
from exhibit.desk.jobs import ignore_progress
from exhibit.gallery.tables.service import TableService
from tests.apps import build_app
from tests.curator_client import DeskUser, add_user
from tests.desk.backup.small_museum import SmallMuseum
from tests.desk.importer.edited_export import Sheet
from tests.desk.importer.files import build_request
from tests.live_server import RemoteApp, serve_in_thread

MORE_SEEDS = range(1, int(os.environ.get("EXHIBIT_TEST_SEEDS", "4")))
STEPS = 90
NUMBERS = {1: "1981.10", 2: "1981.11"}
# Each field, its box in the form, and its name on the desk's front page.
FIELDS = {"description": "description", "place": "place", "materials": "material"}


def words_in(text):
    return set(re.findall(r"w\d+w", str(text)))


class Curator(DeskUser):
    def __init__(self, name, server):
        super().__init__(server)
        self.name, self.forms, self.posts, self.sheets = name, [], [], []


class Museum:
    def __init__(self, root, seed, stack):
        self.chance, self.numbers, self.small = random.Random(seed), count(), SmallMuseum(root)
        self.data, self.running = self.small.data, stack.enter_context(ExitStack())
        with self.small.catalogue() as catalogue:
            for name in ("Ada", "Bea"):
                add_user(catalogue, name)
            with catalogue.edit("Ann") as edit:
                edit.save(MuseumObject(number=NUMBERS[2]))
        self.server, self.backups, self.happened = RemoteApp(""), [], Counter()
        self.curators = [Curator(name, self.server) for name in ("Ada", "Bea")]
        self.back_up(None)
        self.start()

    def start(self):
        tables = self.running.enter_context(closing(TableService(self.data.tables)))
        self.server.address = self.running.enter_context(
            serve_in_thread(lambda _: build_app(self.data, tables))
        )
        for curator in self.curators:
            curator.sign_in(curator.name)

    def stored(self):
        """Where each word is."""
        with closing(Catalogue(self.data.catalogue)) as catalogue:
            items = catalogue.find(MuseumObject)
        assert len(items) == len(NUMBERS)
        return {
            word: (item, name) for item in items for name in FIELDS for word in words_in(getattr(item, name))
        }

    def authors(self):
        """Who first saved each word. One that a restore took away belongs to whoever brings it back."""
        with closing(Catalogue(self.data.catalogue)) as catalogue:
            saves = [save for item in catalogue.find(MuseumObject) for save in catalogue.history(item)]
        return {word: save.author for save in reversed(saves) for word in words_in(save.after)}

    def step(self):
        weights = {self.save: 6, self.go_back: 5, self.repeat: 3, self.export: 1, self.bring_in: 3}
        weights |= {self.undo: 2, self.restore_version: 1, self.back_up: 0.5, self.restore_backup: 0.4}
        curator, [action] = (
            self.chance.choice(self.curators),
            self.chance.choices([*weights], weights.values()),
        )
        before, authors = self.stored(), self.authors()
        shown = action(curator) or set()
        lost = before.keys() - self.stored().keys()
        assert lost <= shown, f"{curator.name} took these out unseen, in {action.__name__}"
        for author in self.curators:
            own = [word for word in lost if authors[word] == author.name]
            if own and (author is not curator or action == self.restore_backup):
                self.check_told(author, [before[word] for word in own], action == self.restore_backup)

    def check_told(self, author, places, is_by_restore):
        text = author.open("/curate").text
        self.happened["told of a restore" if is_by_restore else "told of a change"] += 1
        for item, name in places:
            if is_by_restore:
                assert "A backup was restored" in text
                assert item.number in text.partition("no longer in the catalogue")[2].partition("They are")[0]
            else:
                title = re.escape(item.title or item.number)
                assert re.search(rf"{title}[^:]*: [A-Za-z, ]*{name.capitalize()}", text), text[:900]

    def new_word(self):
        return f"w{next(self.numbers)}w"

    def reworded(self, words, word):
        return [*(each for each in words if self.chance.random() < 0.7), word]

    def save(self, curator):
        curator.forms.append((curator.open(f"/curate/objects/{self.chance.choice([*NUMBERS])}"), {}))
        return self.fill_in(curator, *curator.forms[-1])

    def go_back(self, curator):
        """To a page that the browser has kept whole, with whatever was typed in it."""
        return curator.forms and self.fill_in(curator, *self.chance.choice(curator.forms[-4:]))

    def fill_in(self, curator, page, typed):
        box, word = self.chance.choice([*FIELDS.values()]), self.new_word()
        drawn = page.button("Save")["owner"][1]
        old = sorted(words_in(typed.get(box, drawn.getlist(box))))
        new = self.reworded(old, word)
        typed[box] = new if box == "material" else " ".join(new)
        reply = curator.press(page, "Save", **typed)
        curator.posts.append(curator.last_post)
        removed = {each for name in typed for each in words_in(drawn.getlist(name)) - words_in(typed[name])}
        shown, side = self.settle(curator, reply, "is saved")
        if side != "theirs":
            assert word in self.stored(), "An acknowledged edit is missing."
        return removed | shown

    def settle(self, curator, reply, *acknowledgements):
        """Answer a clash, if there is one. Returns the words that it showed, and the side that was chosen."""
        shown, side = set(), None
        if "with the choices that you made" in reply.text:
            reply = curator.press(reply, "Save this as well")
        if reply.status == 409:
            self.happened["clash after a restore" if "restored since" in reply.text else "clash"] += 1
            sides = ["mine", "theirs", *["both"] * (reply.html.count('"both"') == reply.html.count('"mine"'))]
            shown, side = words_in(reply.text), self.chance.choice(sides)
            reply = curator.choose(reply, side)
            curator.posts.append(curator.last_post)
        assert any(each in reply.text for each in acknowledgements), reply.text[:900]
        return shown, side

    def repeat(self, curator):
        if curator.posts:
            before = self.stored()
            curator.post(*self.chance.choice(curator.posts[-5:]))
            assert self.stored() == before
            self.happened["repeat"] += 1

    def export(self, curator):
        with self.small.catalogue() as catalogue:
            sheet = Sheet(self.data, catalogue)
        curator.sheets.append((sheet, set()))

    def bring_in(self, curator):
        """Perhaps an old export, and perhaps just as it was imported before."""
        if not curator.sheets:
            return self.export(curator)
        sheet, removed = self.chance.choice(curator.sheets[-2:])
        word = None
        if self.chance.random() < 0.7:
            row, name = sheet[self.chance.choice([*NUMBERS.values()])], self.chance.choice([*FIELDS])
            old, word = sorted(words_in(row[name])), self.new_word()
            row[name] = "; ".join(self.reworded(old, word))
            removed |= set(old) - words_in(row[name])
        side = self.chance.choice(["mine", "theirs"])
        request = build_request(self.data, sheet.save(), choices=ClashChoices(rest=side))
        with pipeline.plan_import(self.data, request, ignore_progress) as importer:
            clashes = [clash for entry in importer.plan.iter_entries() for clash in entry.clashes]
            importer.save(curator.name, skip_bad_rows=False)
        self.happened["clash in an import"] += bool(clashes)
        if word and (side == "mine" or not clashes):
            assert word in self.stored(), "An imported edit is missing."
        return removed | words_in([clash.theirs for clash in clashes])

    def undo(self, curator):
        return self.use_history(curator, "Undo this save")

    def restore_version(self, curator):
        return self.use_history(curator, "Restore this version")

    def use_history(self, curator, words):
        page = curator.open(f"/curate/objects/{self.chance.choice([*NUMBERS])}/history")
        if not (buttons := [each for each in page.buttons if each["words"].startswith(words)][:4]):
            return None
        page.buttons = [self.chance.choice(buttons)]
        reply = curator.press(page, words)
        curator.posts.append(curator.last_post)
        self.happened[words] += 1
        return words_in(page.text) | self.settle(curator, reply, "is undone", "is back", "Nothing needed")[0]

    def back_up(self, _curator):
        self.backups.append(self.data.root.parent / f"{len(self.backups)}.zip")
        back_up(self.data, self.backups[-1], ignore_progress)

    def restore_backup(self, _curator):
        before = set(self.stored())
        self.running.close()
        restore(self.data, self.chance.choice(self.backups[-2:]), ignore_progress)
        self.small.start()
        self.start()
        for curator in self.curators:
            curator.posts.clear()  # to send one again is to make its edit anew, which `go_back` does
        return before


@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in MORE_SEEDS)])
def test_no_acknowledged_edit_is_lost_without_its_author_being_told(tmp_path, seed):
    with ExitStack() as stack:
        museum = Museum(tmp_path, seed, stack)
        for _ in range(STEPS):
            museum.step()
    print(museum.happened)
    assert all(museum.happened[each] for each in ("clash", "repeat", "told of a change"))
