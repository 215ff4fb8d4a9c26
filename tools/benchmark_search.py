"""The CPU time of each kind of search, and of an object's page, over the catalogue in a data folder.

    python -m tools.benchmark_search DIR

Requests go straight to the application, so the server and the network are left out. The words are drawn
from the catalogue's own titles.
"""

import argparse
import random
import statistics
import time
from collections import Counter
from contextlib import closing
from pathlib import Path

from werkzeug.test import create_environ, run_wsgi_app

from exhibit.catalogue.search.words import words_of
from exhibit.catalogue.store import Catalogue
from exhibit.data_folder import DataFolder
from exhibit.gallery.tables import Tables
from exhibit.web import create_app

REQUESTS = 200


def addresses(data: DataFolder) -> dict[str, list[str]]:
    with closing(Catalogue(data.catalogue)) as catalogue:
        rows = catalogue.db.execute("SELECT slug, title FROM objects WHERE status = 'public' AND NOT deleted")
        titles = dict(rows.fetchall())
    counts = Counter(word for title in titles.values() for word in set(words_of(title)) if len(word) > 3)
    words = [word for word, _ in counts.most_common() if word.isalpha()]
    common, rare = words[:25], [word for word in words if 5 <= counts[word] <= 150]
    kinds = {
        "rare word": [f"/api/objects?q={word}" for word in rare],
        "common word": [f"/api/objects?q={word}" for word in common],
        "prefix": [f"/api/objects?q={word[:3]}" for word in common],
        "two words": [f"/api/objects?q={first}+{second}" for first in common for second in common],
        "no query": [f"/api/objects?page={page}" for page in range(1, 51)],
        "results page": [f"/objects?q={word}" for word in common + rare[:25]],
        "object page": [f"/objects/{slug}" for slug in titles],
    }
    whim = random.Random(1)
    return {kind: whim.choices(some, k=REQUESTS) for kind, some in kinds.items() if some}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    data = DataFolder(parser.parse_args().data)
    with closing(Tables(data.tables)) as tables:
        app = create_app(data, tables)

        def milliseconds(address: str) -> float:
            request, start = create_environ(address), time.process_time()
            _, status, _ = run_wsgi_app(app, request, buffered=True)
            if status != "200 OK":
                raise SystemExit(f"{address} gave {status}.")
            return (time.process_time() - start) * 1000

        print(f"{'first page':14}{milliseconds('/objects'):7.1f} ms")
        for kind, some in addresses(data).items():
            times = [milliseconds(address) for address in some]
            slowest = statistics.quantiles(times, n=100)[-1]
            print(f"{kind:14}{statistics.median(times):7.1f} ms median{slowest:7.1f} ms p99")


if __name__ == "__main__":
    main()
