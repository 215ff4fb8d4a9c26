import platform
import subprocess
import sys

import pytest

_MEGABYTES_KEPT = """
import re, sys
from concurrent.futures import ThreadPoolExecutor
from exhibit.cli import allocator

def measure():
    return int(re.search(r"RssAnon:\\s+(\\d+)", open("/proc/self/status").read())[1]) // 1000

if sys.argv[1:]:
    allocator.release_large_blocks()
before = measure()
with ThreadPoolExecutor(1) as thread:
    for _ in range(3):
        thread.submit(lambda size: len(b"x" * size), 20_000_000).result()
    print(measure() - before)
"""


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="only glibc has these settings")
def test_a_thread_does_not_keep_the_memory_of_a_picture_that_it_has_freed():
    by_default, released = (
        int(subprocess.check_output([sys.executable, "-c", _MEGABYTES_KEPT, *words]))
        for words in ([], ["release"])
    )
    assert released < 5 < 15 < by_default
