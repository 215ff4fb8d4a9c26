"""Time an OAI-PMH harvest of every record."""

import re
from contextlib import closing
from statistics import median
from urllib.parse import urlencode

from tools.benchmark.datasets import Datasets
from tools.benchmark.figures import Figure, require
from tools.benchmark.peers import Peers
from tools.benchmark.programs import Client
from tools.running import free_port, serving


def measure(datasets: Datasets, _peers: Peers) -> list[Figure]:
    with serving(datasets.get_data_folder(), free_port()) as exhibit, closing(Client(exhibit.site)) as client:
        exhibit.wait_until_idle()
        params, records, times = {"metadataPrefix": "oai_dc"}, 0, []
        while params:
            response = client.get(f"/oai?{urlencode({'verb': 'ListRecords', **params})}")
            times.append(response.milliseconds)
            records += response.body.count(b"<header")
            token = re.search(rb">([^<]+)</resumptionToken>", response.body)
            params = {"resumptionToken": token[1].decode()} if token else {}
        require(records == exhibit.json("/api/objects")["total"], f"The harvest has {records} records.")
    return [
        Figure("A whole OAI-PMH harvest", "s", sum(times) / 1000),
        Figure("A page of that harvest", "ms", median(times)),
    ]
