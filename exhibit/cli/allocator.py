"""Settings for the C library's memory allocator, in a process that runs for months."""

import ctypes
import platform

# From glibc's malloc.h, and described in mallopt(3).
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3
_LARGE_BYTES = 4_000_000


def release_large_blocks() -> None:
    """Make glibc return a large block to the system as soon as it is freed.

    By default, each thread that has decoded a picture keeps up to 64 MB for the next one.
    """
    if platform.libc_ver()[0] == "glibc":
        for option in (_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD):
            ctypes.CDLL(None).mallopt(option, _LARGE_BYTES)
