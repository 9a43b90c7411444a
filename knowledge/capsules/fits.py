"""Fitted models, kept on disk for every process and in memory for the servers last served."""

import hashlib
import logging
import mmap
import pickle
import tempfile
import threading
import time
from collections import OrderedDict
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import IO, cast

from filelock import FileLock

import rules.capsules
from rules.capsules.estimates.model import Model

log = logging.getLogger(__name__)

FOLDER = "fits"
HELD_BYTES = 60 * 2**20  # a league of 1,000 battles takes about 10 MB, and one of 30,000 about 70
FEWEST_HELD = 2  # or two requests at once would each push out the other's
ABANDONED_SECONDS = 600  # after which a part-written file's writer has been killed


@dataclass(frozen=True)
class FitKey:
    server: str
    """Empty for the public league."""
    data: str
    """A digest of what the server keeps."""
    setting: str
    """A digest of all else that the fit depends on."""

    @property
    def file_name(self) -> str:
        return f"{self.server.encode().hex()}-{self.data}-{digest(self.setting, _code())}.pickle"


class Fits:
    """The files are the bot's own, in its data folder, and may be deleted at any time."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._held: OrderedDict[FitKey, tuple[Model, int]] = OrderedDict()
        self._lock = threading.Lock()

    def find(self, key: FitKey) -> Model | None:
        with self._lock:
            if key in self._held:
                self._held.move_to_end(key)
                return self._held[key][0]
        try:
            with (self._folder / key.file_name).open("rb") as stream:
                model, size = _read(stream)
            self._hold(key, model, size)
        except FileNotFoundError:
            return None
        except Exception:  # a damaged pickle can raise anything
            log.warning("a kept fit could not be read, so it will be made again", exc_info=True)
            return None
        return model

    def keep(self, key: FitKey, model: Model) -> None:
        """In place of the server's earlier fit."""
        try:
            self._folder.mkdir(exist_ok=True)
            with tempfile.NamedTemporaryFile(dir=self._folder, suffix=".part", delete=False) as stream:
                _write(model, stream.file)
            self.drop(lambda server, data: server == key.server)
            Path(stream.name).replace(self._folder / key.file_name)
        except OSError as error:
            log.warning("a fit could not be kept on disk: %s", error)
            self._hold(key, model, HELD_BYTES)

    def room_for_large(self) -> FileLock:
        """Among all processes one large league is fitted at a time, for the memory that it takes."""
        return FileLock(self._folder.with_suffix(".lock"))

    def release(self) -> None:
        """Make room in memory. The files stay."""
        with self._lock:
            self._held.clear()

    def drop(self, unwanted: Callable[[str, str], bool]) -> None:
        """Those for which a test of the server and of its data's digest holds."""
        for path in self._folder.glob("*-*-*.pickle"):
            server, data, _ = path.stem.split("-")
            if unwanted(bytes.fromhex(server).decode(), data):
                with suppress(OSError):  # gone, or on Windows still in use: the next look finds it again
                    path.unlink()
        for path in self._folder.glob("*.part"):
            with suppress(FileNotFoundError):
                if path.stat().st_mtime < time.time() - ABANDONED_SECONDS:
                    path.unlink()
        with self._lock:
            held = list(self._held)
        for key in held:
            if unwanted(key.server, key.data):
                with self._lock:
                    self._held.pop(key, None)

    def _hold(self, key: FitKey, model: Model, size: int) -> None:
        with self._lock:
            self._held[key] = model, size
            while len(self._held) > FEWEST_HELD and sum(n for _, n in self._held.values()) > HELD_BYTES:
                self._held.popitem(last=False)


def _write(model: Model, stream: IO[bytes]) -> None:
    """The arrays follow the pickle, each at the start of a page."""
    arrays: list[pickle.PickleBuffer] = []
    rest = pickle.dumps(model, protocol=5, buffer_callback=arrays.append)
    pickle.dump((rest, [array.raw().nbytes for array in arrays]), stream)
    for array in arrays:
        stream.write(bytes(-stream.tell() % mmap.PAGESIZE))
        stream.write(array)


def _read(stream: IO[bytes]) -> tuple[Model, int]:
    """With its size. The arrays are mapped, so processes share them and hold only the pages in use."""
    rest, sizes = pickle.load(stream)
    mapped = memoryview(mmap.mmap(stream.fileno(), 0, access=mmap.ACCESS_COPY))
    arrays, end = [], stream.tell()
    for size in sizes:
        start = end + -end % mmap.PAGESIZE
        arrays.append(mapped[start : (end := start + size)])
    return cast(Model, pickle.loads(rest, buffers=arrays)), len(mapped)


def digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:20]


@cache
def _code() -> str:
    """A fit is only read by the code that made it."""
    sources = [Path(__file__), *sorted(Path(rules.capsules.__file__).parent.rglob("*.py"))]
    return digest(*map(Path.read_bytes, sources), *map(version, ("numpy", "scipy", "pydantic")))
