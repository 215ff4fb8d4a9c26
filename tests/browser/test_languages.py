"""A tourist at the kiosk, and a family on a phone."""

from tests.browser.page_checks import find_axe_violations, scrolls_sideways
from tests.browser.visitor import PHONE


def language(visitor):
    return visitor.page.locator("html").get_attribute("lang")


def test_a_game_goes_on_in_another_language_and_the_reset_brings_back_english(new_visitor, kiosk, table_at):
    visitor = new_visitor(fake_clock=True)
    page = visitor.page
    visitor.open(kiosk).tap(".languages-key")
    visitor.tap(".language-key[lang=fr]")
    visitor.press("Jouer", within="La Vieille Fille")
    visitor.press("En solo")
    visitor.wait_for_turn()
    assert visitor.prompt.startswith("À toi\xa0! Prends une carte")
    assert (language(visitor), visitor.layout_faults(), find_axe_violations(page)) == ("fr", [], [])

    before = table_at(visitor)
    visitor.tap(".access-key")
    visitor.tap(visitor.reveal(".language-key[lang=de]"))
    page.get_by_text("Du bist dran! Zieh eine Karte").first.wait_for()
    visitor.reload()
    visitor.wait_for_turn()
    assert (language(visitor), visitor.layout_faults(), table_at(visitor)) == ("de", [], before)
    visitor.choose()
    page.get_by_text("Du bist dran! Zieh eine Karte").first.wait_for(state="detached")
    visitor.wait_for_turn()

    page.clock.fast_forward(80_000)
    page.get_by_text("Bist du noch da?").first.wait_for()
    page.clock.fast_forward(30_000)
    page.get_by_text("Touch to start").wait_for()
    assert (language(visitor), page.locator(".access-key").inner_text()) == ("en-GB", "Access")


def test_online_the_address_follows_the_language(new_visitor, site):
    visitor = new_visitor(PHONE).open(f"{site}/de/play")
    visitor.press("Spielen", within="Familienquartett")
    visitor.press("Nur ich")
    visitor.wait_for_turn()
    assert visitor.layout_faults() == []
    visitor.tap(".access-key")
    visitor.tap(visitor.reveal(".language-key[lang=fr]"))
    visitor.page.wait_for_url(f"{site}/fr/play")
    visitor.reload()
    visitor.wait_for_turn()
    assert (visitor.prompt, visitor.layout_faults()) == ("À toi\xa0! Choisis une famille à réunir.", [])

    visitor.page.goto(f"{site}/de/objects?q=b%C3%A4r")
    assert (scrolls_sideways(visitor.page), find_axe_violations(visitor.page)) == (False, [])
