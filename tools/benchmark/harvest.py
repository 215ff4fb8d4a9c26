"""Harvesting every record over OAI-PMH."""

import re
from contextlib import closing
from statistics import median
from urllib.parse import urlencode

from tools.benchmark.figures import Figure, require
from tools.benchmark.materials import Materials
from tools.benchmark.peers import Peers
from tools.benchmark.programs import Client
from tools.running import free_port, serving


def measure(materials: Materials, _peers: Peers) -> list[Figure]:
    with serving(materials.data_folder(), free_port()) as exhibit, closing(Client(exhibit.site)) as client:
        exhibit.wait_until_idle()
        asked, records, times = {"metadataPrefix": "oai_dc"}, 0, []
        while asked:
            reply = client.get(f"/oai?{urlencode({'verb': 'ListRecords', **asked})}")
            times.append(reply.milliseconds)
            records += reply.body.count(b"<header")
            token = re.search(rb">([^<]+)</resumptionToken>", reply.body)
            asked = {"resumptionToken": token[1].decode()} if token else {}
        require(records == exhibit.json("/api/objects")["total"], f"The harvest has {records} records.")
    return [
        Figure("A whole OAI-PMH harvest", "s", sum(times) / 1000),
        Figure("A page of that harvest", "ms", median(times)),
    ]
