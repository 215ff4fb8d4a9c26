"""Play visits in kiosk pages while killing the server, and measure both sides' memory. Linux only."""

import os
import random
import signal
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass, field
from pathlib import Path
from threading import Lock

from tools.running import serving
from tools.soak.page import Page, new_page

# One round of visits. Each round finishes the next game or story.
ROUND = ("finished", *("wandering", "abandoned", "wandering") * 3)
_MIN_VISITS_FOR_SNAPSHOT = 20  # each takes seconds


@dataclass
class Findings:
    visits: Counter[str] = field(default_factory=Counter)
    finished: dict[str, int] = field(default_factory=dict)  # by game or story, including those never finished
    activities: Counter[str] = field(default_factory=Counter)
    kills: int = 0
    faults: list[str] = field(default_factory=list)
    warm: dict[str, int] = field(default_factory=dict)
    last: dict[str, int] = field(default_factory=dict)

    @property
    def growth(self) -> dict[str, float]:
        return {name: level / self.warm[name] - 1 for name, level in self.last.items()}


class _Server:
    def __init__(self, data: Path, port: int) -> None:
        self._data, self._port, self._stack = data, port, ExitStack()
        self.running = self._stack.enter_context(serving(data, port))
        self.kills = 0

    def list_goals(self) -> list[str]:
        """Name each published game and story as visitor.js does."""
        menu = self.running.json("/play/games")
        games = [f"game {game['slug']}" for game in menu["games"]]
        return games + [f"story {story['title']}" for story in menu["stories"]]

    def kill_and_restart(self) -> None:
        time.sleep(random.Random(self.kills).uniform(0, 0.2))
        for process in self.running.processes():
            with suppress(ProcessLookupError):
                os.kill(int(process.name), signal.SIGKILL)
        self.close()
        self.running = self._stack.enter_context(serving(self._data, self._port))
        self.kills += 1

    def measure_memory(self) -> dict[str, int]:
        pages = (int((each / "statm").read_text().split()[1]) for each in self.running.processes())
        return {"server bytes": sum(pages) * os.sysconf("SC_PAGE_SIZE")}

    def close(self) -> None:
        self._stack.close()


@dataclass
class _Visits:
    server: _Server
    goals: list[str]
    routes: dict[str, list[int]]
    found: Findings
    report: Callable[[str], None]
    _lock: Lock = field(default_factory=Lock)

    def play(self, name: str, page: Page, numbers: list[int], kills: int | None) -> None:
        """Play one page's visits. The page that is given `kills` also measures the server.

        All kills are in the first half, so that the second shows whether one server's memory grows.
        The page warms up for a quarter of its visits, and the server for the first tenth after half-way.
        """
        count, tenth = len(numbers), max(1, len(numbers) // 10)
        page_warm, server_warm = max(1, count // 4), count // 2 + tenth
        kill_at = random.Random(7).sample(numbers[: count // 2], min(kills or 0, count // 2))
        for done, number in enumerate(numbers, 1):
            if not self._visit(page, number, kills=number in kill_at):
                return
            if done % tenth and done not in (page_warm, server_warm, count):
                continue
            in_detail = count >= _MIN_VISITS_FOR_SNAPSHOT and done in (page_warm, count)
            levels = {f"{name} {what}": n for what, n in page.measure_memory(in_detail=in_detail).items()}
            server = {} if kills is None else self.server.measure_memory()
            self.report(f"{done:,} visits: " + ", ".join(f"{w} {n:,}" for w, n in (levels | server).items()))
            if done == page_warm:
                self.found.warm |= levels
            if done == server_warm:
                self.found.warm |= server
            if done == count:
                self.found.last |= levels | server

    def _visit(self, page: Page, number: int, *, kills: bool) -> bool:
        """Play one visit, and return whether the page can take another."""
        turn, place = divmod(number, len(ROUND))
        kind = ROUND[place]
        goal = self.goals[turn % len(self.goals)] if place == 0 else random.Random(number).choice(self.goals)
        meanwhile = self.server.kill_and_restart if kills else None
        ended = page.run("visit", kind, number, self.routes[goal], meanwhile=meanwhile)
        with self._lock:
            for fault in filter(None, (*ended["errors"], ended["stuck"])):
                self.found.faults.append(f"Visit {number + 1}: {fault}")
                self.report(self.found.faults[-1])
            if ended["stuck"]:
                return False
            self.found.visits[kind] += 1
            self.found.activities.update(ended["activities"])
            if ended.get("finished"):
                self.found.finished[ended["finished"]] += 1
        return True


def soak(
    data: Path,
    port: int,
    visits: int,
    kills: int,
    *,
    is_real: bool = False,
    pages: int = 1,
    report: Callable[[str], None] = print,
) -> Findings:
    """Play the visits, and return what was finished, the faults found and the memory used.

    The pages take the rounds in turn. It is a fault to miss a game or story that there was a round for.
    """
    rounds = -(-visits // len(ROUND))
    pages = min(pages, rounds)
    with closing(_Server(data, port)) as server, ExitStack() as browsers:
        url = server.running.printed["Kiosk"]
        found = Findings(finished=dict.fromkeys(server.list_goals(), 0))
        goals = list(found.finished)[:rounds]
        opened = [browsers.enter_context(new_page()) for _ in range(pages)]
        opened[0].open(url, is_real=False)
        routes = opened[0].run("survey", goals)
        if found_nowhere := [goal for goal in goals if goal not in routes]:
            found.faults += [f"No button leads to the {goal}." for goal in found_nowhere]
            return found
        report(f"Found the way to {len(routes)} games and stories.")

        for index, page in enumerate(opened):
            if index or is_real:
                page.open(url, is_real=is_real)
        player = _Visits(server, goals, routes, found, report)

        def play_share(index: int) -> None:
            numbers = [number for number in range(visits) if number // len(ROUND) % pages == index]
            player.play(f"page {index + 1}", opened[index], numbers, None if index else kills)

        with ThreadPoolExecutor(pages) as pool:
            list(pool.map(play_share, range(pages)))
        found.kills = server.kills
    found.faults += [f"The {goal} was never finished." for goal in goals if not found.finished[goal]]
    return found
