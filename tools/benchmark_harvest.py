"""Harvest a data folder whole, in this process, and print what each page cost.

python -m tools.benchmark_harvest DATA
"""

import re
import sys
import time
from contextlib import closing
from pathlib import Path
from statistics import median

from exhibit.data_folder import DataFolder
from exhibit.gallery.tables import Tables
from exhibit.web import create_app


def main(data: DataFolder) -> None:
    with closing(Tables(data.tables)) as tables:
        client = create_app(data, tables).test_client()
        for verb in ("ListIdentifiers", "ListRecords"):
            asked, records, costs = {"metadataPrefix": "oai_dc"}, 0, []
            while asked:
                started = time.process_time()
                reply = client.get("/oai", query_string={"verb": verb, **asked}).text
                costs.append(time.process_time() - started)
                records += reply.count("<header")
                token = re.search(r">([^<]+)</resumptionToken>", reply)
                asked = {"resumptionToken": token[1]} if token else {}
            print(
                f"{verb}: {records:,} records in {sum(costs):.1f} s of CPU; a page takes"
                f" {median(costs) * 1000:.0f} ms (median), and {max(costs) * 1000:.0f} ms at most"
            )


if __name__ == "__main__":
    main(DataFolder(Path(sys.argv[1])))
