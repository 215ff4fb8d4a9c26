from exhibit.gallery.tables.model import HOST


def test_one_tap_deals_for_as_many_as_are_together(visitor, table_at):
    visitor.choose_game("Happy Families")
    for choice in ("group-more", "group-more", "full"):
        visitor.tap(f"[data-choice={choice}]")
    visitor.press("Change players")
    visitor.press("Back")
    visitor.press("Together here")
    visitor.page.locator(".board").wait_for()
    table = table_at(visitor)
    assert (len(table.seats), len(table.held_by(HOST)), table.is_quick) == (4, 4, False)


def test_two_lengths_are_offered_only_where_they_differ(visitor, table_at):
    visitor.choose_game("Old Maid")
    visitor.key("Just me").wait_for()
    assert visitor.key("Full game").count() == 0
    for choice in ("group-more", "group-more", "group-more", "full"):
        visitor.tap(f"[data-choice={choice}]")
    visitor.press("Just me")
    visitor.page.locator(".board").wait_for()
    assert (len(table_at(visitor).seats), table_at(visitor).is_quick) == (3, True)
