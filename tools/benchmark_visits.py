"""Measure how long games last on the kiosk. Run as `python -m tools.benchmark_visits [TITLE]...`.

The real screens play each game in Chromium, for a visitor who chooses as the Easy computer does. The
animations run fast but are counted at their true length, and each tap is allowed a fixed time.
"""

import sys
from contextlib import closing
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, sync_playwright

from exhibit.data_folder import DataFolder
from exhibit.gallery.tables.model import Table
from exhibit.gallery.tables.service import TableService
from exhibit.games.hands import HandView
from exhibit.games.registry import get_rule_set
from tools.chromium import QUIET_FLAGS, chromium_on_path
from tools.running import RunningServer, free_port, serving

GAMES = 21
SECONDS_PER_TAP = 1.5
# Each row is a game on the home screen, a number of seats, and whether the game is Quick.
ROWS = [
    ("Old Maid", 3, True),
    ("Old Maid", 4, True),
    *(("Happy Families", seats, True) for seats in range(3, 7)),
    ("Happy Families", 3, False),
    ("Happy Families", 4, False),
    *(("Sports Pairs", seats, True) for seats in (1, 2, 4)),
    ("Family Pairs", 1, True),
    ("Sports Pairs", 1, False),
    *(("Sports Snap", seats, True) for seats in (2, 3, 4)),
]

# Movements overlap, so the clock is the latest end of any that has finished, not their sum.
# In a race, a wait that the visitor's tap would cut short never finishes.
_COUNT_ANIMATIONS = (
    f"const tapMs = {SECONDS_PER_TAP * 1000};"
    + """
window.played = 0;
const animate = Element.prototype.animate;
Element.prototype.animate = function (keyframes, timing) {
  const end = played + timing.delay + timing.duration;
  const isCutShort = timing.duration > tapMs && document.querySelector(".move.due");
  const animation = animate.call(this, [], isCutShort ? 1e9 : 0);
  animation.finished.then(() => (played = Math.max(played, end)));
  return animation;
};
"""
)


def list_taps_for_next_move(table: Table, seed: str) -> list[str]:
    game, _ = table.replay()
    view = game.view(game.turn)
    move = table.deck.rule_set.choose_move(view, "forgetful", seed)
    if not isinstance(view, HandView):
        return [f'.move[data-number="{move.item + 1}"]']
    if move.action not in ("ask", "ask-family"):
        return [".move"]
    card = table.deck.cards[move.item] if move.action == "ask" else None
    taps = [f'.family[aria-label^="{table.deck.set_names[card.set if card else move.item]} "]']
    if card and sum(view.sets[held] == card.set for held in view.hand) < view.sets.count(card.set) - 1:
        taps.append(f'.member:has-text("{card.title}")')
    if sum(other.item == move.item for other in view.moves) > 1:
        taps.append(f'.move:has([data-character="{table.seats[move.seat].character}"])')
    return taps


def play(
    page: Page, exhibit: RunningServer, tables: TableService, title: str, seats: int, quick: bool
) -> tuple[float, int]:
    """Play one game. Return its seconds of animation and its number of taps."""
    page.goto(exhibit.printed["Kiosk"])
    [game] = [each for each in exhibit.json("/play/games")["games"] if each["title"] == title]
    named = f'[aria-label="{title}"]'
    is_race = get_rule_set(game["ruleSet"]).timing is not None
    start = [f".game-key{named}" if game["isOurWay"] else f"{named} .play-key"]
    start += [".players-key"] * (game["isOurWay"] and not is_race)
    more_seats = ["[data-choice=players-more]"] * (seats - game["fewestSeats"])
    for target in (
        ".attract",
        *start,
        "text=Change players",
        *more_seats,
        *["[data-choice=full]"] * (not quick),
    ):
        page.locator(target).dispatch_event("click")
    page.evaluate("played = 0")
    page.locator(".deal-key").dispatch_event("click")
    choices = ".move.due" if is_race else "button:not(.laid-card), .move"
    taps = 0
    while True:
        page.locator(f'.board:not([data-showing$="sent"]) .middle :is({choices}, .result)').first.wait_for()
        if page.locator(".result").count():
            page.evaluate("sessionStorage.clear()")
            return page.evaluate("played") / 1000, taps
        if is_race:
            page.locator(choices).dispatch_event("pointerdown")
            taps += 1
            continue
        token = page.evaluate("JSON.parse(sessionStorage['table:/kiosk']).token")
        for target in list_taps_for_next_move(tables.read(tables.visit(token)).table, f"{token}/{taps}"):
            page.locator(f".middle {target}").first.dispatch_event("click")
            taps += 1


def format_minutes(seconds: float) -> str:
    return f"{round(seconds) // 60}:{round(seconds) % 60:02}"


def main() -> None:
    wanted = sys.argv[1:]
    with TemporaryDirectory() as scratch, sync_playwright() as playwright:
        data = DataFolder(Path(scratch) / "data")
        browser = playwright.chromium.launch(executable_path=chromium_on_path(), args=QUIET_FLAGS)
        with serving(data.root, free_port()) as exhibit, closing(TableService(data.tables)) as tables:
            page = browser.new_page(viewport={"width": 480, "height": 270})
            page.add_init_script(_COUNT_ANIMATIONS)
            for title, seats, quick in (row for row in ROWS if not wanted or row[0] in wanted):
                games = [play(page, exhibit, tables, title, seats, quick) for _ in range(GAMES)]
                lengths = [seconds + taps * SECONDS_PER_TAP for seconds, taps in games]
                with_faster = [seconds / 3 + taps * SECONDS_PER_TAP for seconds, taps in games]
                low, middle, high = map(format_minutes, quantiles(lengths, n=4))
                print(
                    f"{title}, {'Quick' if quick else 'Full'}, {seats} seats: median {middle}"
                    f" (middle half {low} to {high}); {format_minutes(median(with_faster))} with Faster;"
                    f" {median(taps for _, taps in games):.0f} taps",
                    flush=True,
                )


if __name__ == "__main__":
    main()
