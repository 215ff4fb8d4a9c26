import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from exhibit.gallery.errors import TableError
from exhibit.gallery.tables import service as limits
from exhibit.gallery.tables.service import TableService
from exhibit.gallery.tables.set_up import SetUp
from exhibit.gallery.tables.table_store import NoSuchTableError

PHONES = ("invited", "invited", "computer")


@pytest.fixture
def open_table(tables, decks):
    def open_one(sitters=("here", "computer", "computer"), stranger=None, slug="happy-families"):
        return tables.open(decks[slug], SetUp(slug, sitters), stranger=stranger)

    return open_one


@pytest.fixture
def phones(tables, open_table):
    """A kiosk and two phones. The first phone is to move."""
    kiosk = open_table(PHONES)
    invitation = tables.read(tables.visit(kiosk)).invitation
    return kiosk, tables.join(invitation), tables.join(invitation)


def table_of(tables, token):
    return tables.read(tables.visit(token)).table


def first_move(table):
    return table.replay()[0].legal_moves()[0]


def let_time_pass(tables, clock, seconds, awake):
    for _ in range(seconds):
        clock.now += 1
        for token in awake:
            tables.visit(token)


def test_of_taps_that_arrive_together_one_is_played(tables, open_table):
    token = open_table()
    before = table_of(tables, token)

    def tap(_):
        try:
            tables.play(tables.visit(token), before.version, first_move(before))
        except TableError:
            return False
        return True

    with ThreadPoolExecutor(8) as pool:
        assert sum(pool.map(tap, range(8))) == 1
    assert table_of(tables, token) == before.play(0, before.version, first_move(before))


def test_a_table_outlives_a_restart(tables, open_table, data, clock):
    token = open_table()
    tables.play(tables.visit(token), 1, first_move(table_of(tables, token)))
    with closing(TableService(data.tables, clock)) as restarted:
        assert table_of(restarted, token) == table_of(tables, token)


@pytest.mark.parametrize("damage", [b"rubbish" * 999, b"SQLite format 3\0" + b"\x10\0" + b"x" * 9999])
def test_a_damaged_store_is_rebuilt(tmp_path, decks, damage):
    (tmp_path / "tables.db").write_bytes(damage)
    with closing(TableService(tmp_path / "tables.db")) as rebuilt:
        assert table_of(rebuilt, rebuilt.open(decks["old-maid"], SetUp("old-maid"), stranger=None)).is_dealt


def test_a_half_written_table_has_ended_and_the_others_go_on(tmp_path, decks):
    with closing(TableService(tmp_path / "tables.db")) as tables:
        torn, whole = (tables.open(decks["old-maid"], SetUp("old-maid"), stranger=None) for _ in range(2))
        with closing(sqlite3.connect(tmp_path / "tables.db")) as db, db:
            db.execute("UPDATE tables SET state = substr(state, 1, 500) WHERE id = 1")
        with pytest.raises(NoSuchTableError):
            table_of(tables, torn)
        assert table_of(tables, whole).is_dealt


def test_the_deal_waits_for_every_invited_player_and_no_more_may_join(tables, open_table):
    kiosk = open_table(PHONES)
    invitation = tables.read(tables.visit(kiosk)).invitation
    first = tables.join(invitation)
    assert not table_of(tables, kiosk).is_dealt
    second = tables.join(invitation)
    table = table_of(tables, kiosk)
    assert table.is_dealt
    assert [table.held_by(tables.visit(token).holder) for token in (kiosk, first, second)] == [[], [1], [2]]
    with pytest.raises(TableError, match="table-full"):
        tables.join(invitation)
    with pytest.raises(NoSuchTableError):
        tables.visit(invitation)


def test_only_the_host_starts_early_and_only_with_somebody(tables, open_table):
    kiosk = open_table(PHONES)
    with pytest.raises(TableError, match="nobody-joined"):
        tables.start_now(tables.visit(kiosk))
    phone = tables.join(tables.read(tables.visit(kiosk)).invitation)
    with pytest.raises(TableError, match="host-only"):
        tables.start_now(tables.visit(phone))
    tables.start_now(tables.visit(kiosk))
    assert [seat.is_person for seat in table_of(tables, phone).seats] == [False, True, False]


def test_a_seat_given_up_before_the_deal_is_free_again(tables, open_table):
    kiosk = open_table(PHONES)
    phone = tables.join(tables.read(tables.visit(kiosk)).invitation)
    tables.leave(phone)
    assert sum(seat.is_open for seat in table_of(tables, kiosk).seats) == 2


def test_nobody_moves_for_another(tables, phones):
    kiosk, _, second = phones
    for token in (kiosk, second):
        with pytest.raises(TableError, match="not-your-turn"):
            tables.play(tables.visit(token), 1, first_move(table_of(tables, kiosk)))


def test_a_computer_covers_for_a_sleeping_phone_until_it_wakes(tables, phones, clock):
    kiosk, sleeper, other = phones
    let_time_pass(tables, clock, limits.SILENCE_SECONDS, awake=[kiosk, other])
    assert table_of(tables, kiosk).version == 1
    let_time_pass(tables, clock, 1, awake=[kiosk, other])
    table = table_of(tables, kiosk)
    assert (table.seats[1].covered, table.replay()[0].turn) == (True, 2)
    assert not table_of(tables, sleeper).seats[1].covered


def test_a_computer_covers_for_someone_who_keeps_the_others_waiting(tables, phones, clock):
    let_time_pass(tables, clock, limits.THINKING_SECONDS, awake=phones)
    assert table_of(tables, phones[1]).version == 1
    let_time_pass(tables, clock, 5, awake=phones)
    assert table_of(tables, phones[1]).seats[1].covered
    tables.come_back(tables.visit(phones[1]))
    assert not table_of(tables, phones[1]).seats[1].covered


def test_a_lone_player_may_think_as_long_as_they_like(tables, open_table, clock):
    token = open_table()
    clock.now += limits.EXPIRY_SECONDS - 1
    assert table_of(tables, token).version == 1
    clock.now += 2
    with pytest.raises(NoSuchTableError):
        tables.visit(token)


def test_a_restart_is_nobodys_absence(phones, data, clock):
    clock.now += 600
    with closing(TableService(data.tables, clock)) as restarted:
        assert table_of(restarted, phones[0]).version == 1


def test_a_phone_that_leaves_is_covered_and_a_kiosk_that_leaves_ends_the_game(tables, phones):
    kiosk, leaver, other = phones
    tables.leave(leaver)
    assert table_of(tables, other).seats[1].covered
    with pytest.raises(NoSuchTableError):
        tables.visit(leaver)
    tables.leave(kiosk)
    with pytest.raises(NoSuchTableError):
        tables.visit(other)


def test_one_stranger_is_slowed_without_troubling_others(open_table, clock):
    for _ in range(limits.MAX_NEW_TABLES_PER_MINUTE):
        open_table(stranger="a")
    with pytest.raises(TableError, match="too-many-games"):
        open_table(stranger="a")
    assert open_table(stranger="b")
    clock.now += 60
    assert open_table(stranger="a")


def test_strangers_who_fill_every_table_cannot_lock_the_gallery_out(tables, open_table, clock, monkeypatch):
    monkeypatch.setattr(limits, "MAX_ONLINE_TABLES", 3)
    in_gallery = open_table()
    oldest = open_table(stranger="a")
    clock.now += 1
    others = [open_table(stranger=name) for name in "bc"]
    with pytest.raises(TableError, match="no-free-table"):
        open_table(stranger="d")
    assert open_table()

    clock.now += limits.EVICTABLE_AFTER_SECONDS + 1
    assert open_table(stranger="d")
    with pytest.raises(NoSuchTableError):
        tables.visit(oldest)
    assert all(tables.visit(token) for token in (in_gallery, *others))


def test_no_computer_plays_the_last_persons_game_for_them(tables, phones, clock):
    kiosk, _, leaver = phones
    tables.leave(leaver)
    let_time_pass(tables, clock, 2 * limits.THINKING_SECONDS, awake=[kiosk])
    assert table_of(tables, kiosk).version == 1


def test_someone_who_left_can_take_their_seat_again_by_the_invitation(tables, phones):
    kiosk, _, leaver = phones
    tables.leave(leaver)
    returned = tables.join(tables.read(tables.visit(kiosk)).invitation)
    table = table_of(tables, returned)
    assert (table.held_by(tables.visit(returned).holder), table.seats[2].covered) == ([2], False)


def test_someone_who_left_gets_their_own_hand_back_or_none(tables, phones):
    kiosk, first, second = phones
    invitation, own = tables.read(tables.visit(kiosk)).invitation, table_of(tables, kiosk).seats[2].character
    tables.leave(first)
    tables.leave(second)
    returned = tables.join(invitation, own)
    assert table_of(tables, kiosk).held_by(tables.visit(returned).holder) == [2]
    with pytest.raises(TableError, match="table-full"):
        tables.join(invitation, own)


def play_out(tables, tokens):
    while (turn := (table := table_of(tables, tokens[0])).replay()[0].turn) is not None:
        [holding] = (each for each in map(tables.visit, tokens) if turn in table.held_by(each.holder))
        tables.play(
            holding,
            table.version,
            table.deck.rule_set.choose_move(table.replay()[0].view(turn), "deducer", str(table.version)),
        )
    return table


def test_playing_again_keeps_the_same_phones_and_reopens_a_seat_that_was_left(tables, phones, decks):
    kiosk, stayer, leaver = phones
    deck = decks["happy-families"]
    first = play_out(tables, phones)
    with pytest.raises(TableError, match="host-only"):
        tables.play_again(tables.visit(stayer), deck)
    for _double_tap in range(2):
        tables.play_again(tables.visit(kiosk), deck)
    second = table_of(tables, stayer)
    assert (second.seats, second.moves, second.version) == (first.seats, (), first.version + 2)
    assert second.seen_from(1, first.version)[1][0].code == "staked"

    play_out(tables, phones)
    tables.leave(leaver)
    tables.play_again(tables.visit(kiosk), deck)
    assert [seat.is_open for seat in table_of(tables, stayer).seats] == [False, False, True]
