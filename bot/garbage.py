"""Keeping Python's cycle collector away from the catalogues, which are large and live long."""

import atexit
import gc

YOUNG_OBJECTS = 50_000  # at the default of 700, collections take 0.7 s of a start


def collect_garbage_rarely() -> None:
    gc.set_threshold(YOUNG_OBJECTS, 10, 100)
    atexit.register(gc.freeze)  # the collection at exit would take another 0.7 s


def settle_garbage() -> None:
    """Free an old generation's cycles, then hide all that is loaded from later collections.

    Walking the catalogues holds up the event loop for 200 ms, so it is done once for each sync.
    """
    if gc.get_freeze_count():
        gc.unfreeze()
        gc.collect()
    gc.freeze()
