"""Tuning Python's collector and the allocator for catalogues that are large, live long and get replaced."""

import atexit
import ctypes
import gc
import mmap
import platform
import threading
import time
from functools import cache
from itertools import count
from pathlib import Path

YOUNG_OBJECTS = 50_000  # at the default of 700, collections take 0.7 s of a start
M_ARENA_MAX, ARENAS = -8, 2  # by default each thread gets an arena, which keeps what a sync frees
# Left to itself, glibc raises these two to 32 and 64 MiB after one large file, and keeps that much unused.
M_MMAP_THRESHOLD, MAPPED_BYTES = -3, 4 * 2**20
M_TRIM_THRESHOLD, SPARE_BYTES = -1, 8 * 2**20
LOOK_SECONDS, LOOKS_A_TRIM, GROWTH_BYTES = 0.2, 10, 24 * 2**20

_glibc = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None
_settled = threading.Event()  # `gc.get_freeze_count` would say so too, by walking every frozen object


@cache
def tune_heap() -> None:
    gc.set_threshold(YOUNG_OBJECTS, 10, 100)
    atexit.register(gc.freeze)  # the collection at exit would take another 0.7 s
    if _glibc:
        _glibc.mallopt(M_ARENA_MAX, ARENAS)
        _glibc.mallopt(M_MMAP_THRESHOLD, MAPPED_BYTES)
        _glibc.mallopt(M_TRIM_THRESHOLD, SPARE_BYTES)
        threading.Thread(target=_keep_trimming, args=(_glibc,), daemon=True).start()


def settle_heap() -> None:
    """Free an old generation, then hide all that is loaded from later collections.

    Walking the catalogues holds up the event loop for 200 ms, so it is done once for each sync.
    """
    if _settled.is_set():
        gc.unfreeze()
        gc.collect()
    gc.freeze()
    _settled.set()


def _keep_trimming(glibc: ctypes.CDLL) -> None:
    """What a large import or fit has freed lies between live blocks, and only a trim gives that back.

    A finished request's files are held by cycles. They are few objects, so the collector never looks unasked.
    """
    collected_at = _resident_bytes()
    for look in count():
        time.sleep(LOOK_SECONDS)
        if is_grown := _settled.is_set() and _resident_bytes() > collected_at + GROWTH_BYTES:
            gc.collect()
        if is_grown or look % LOOKS_A_TRIM == 0:
            glibc.malloc_trim(0)
        collected_at = _resident_bytes() if is_grown else min(collected_at, _resident_bytes())


def _resident_bytes() -> int:
    return int(Path("/proc/self/statm").read_text().split()[1]) * mmap.PAGESIZE
