"""Tuning Python's collector and the allocator for catalogues that are large, live long and get replaced."""

import atexit
import ctypes
import gc
import platform

YOUNG_OBJECTS = 50_000  # at the default of 700, collections take 0.7 s of a start
M_ARENA_MAX, ARENAS = -8, 2  # by default each thread gets an arena, which keeps what a sync frees

_glibc = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None


def tune_heap() -> None:
    gc.set_threshold(YOUNG_OBJECTS, 10, 100)
    atexit.register(gc.freeze)  # the collection at exit would take another 0.7 s
    if _glibc:
        _glibc.mallopt(M_ARENA_MAX, ARENAS)


def settle_heap() -> None:
    """Give back an old generation's memory, then hide all that is loaded from later collections.

    Walking the catalogues holds up the event loop for 200 ms, so it is done once for each sync.
    """
    if gc.get_freeze_count():
        gc.unfreeze()
        gc.collect()
    gc.freeze()
    if _glibc:
        _glibc.malloc_trim(0)
