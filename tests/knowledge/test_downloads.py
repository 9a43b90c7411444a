import gzip
from contextlib import closing

import pytest

from knowledge.downloads import TRIES, Downloader, Missing
from knowledge.progress import Progress
from rules.errors import Unavailable
from tests.support.sources import source_server


@pytest.fixture
def server():
    with source_server() as server:
        yield server


@pytest.fixture
def downloader(server):
    with closing(Downloader(server.sources, Progress(), first_wait_seconds=0)) as downloader:
        yield downloader


def test_passing_faults_are_retried_under_a_named_user_agent(server, downloader, tmp_path):
    server.put("/a", b"cards")
    server.failures["/a"] = [429, 403, 503]
    downloader.file(f"{server.url}/a", tmp_path / "a")
    assert (tmp_path / "a").read_bytes() == b"cards"
    assert [headers["User-Agent"].split("/")[0] for _, headers in server.requests] == ["Theorycraft"] * 4


@pytest.mark.parametrize(("status", "error", "tries"), [(500, Unavailable, TRIES), (404, Missing, 1)])
def test_a_lasting_fault_leaves_the_old_file(server, downloader, tmp_path, status, error, tries):
    (tmp_path / "a").write_text("old")
    server.failures["/a"] = [status] * 10
    with pytest.raises(error, match=str(status)):
        downloader.file(f"{server.url}/a", tmp_path / "a")
    assert ((tmp_path / "a").read_text(), len(server.requests)) == ("old", tries)


def test_a_download_that_is_cut_short_leaves_no_file(server, downloader, tmp_path):
    server.put("/a", b"half", {"Content-Length": 8})
    with pytest.raises(Unavailable):
        downloader.file(f"{server.url}/a", tmp_path / "a")
    assert not (tmp_path / "a").exists()


def test_a_gzip_file_stays_packed_and_is_not_fetched_twice(server, downloader, tmp_path):
    server.put("/a", gzip.compress(b"combos"), {"Content-Encoding": "gzip"})
    downloader.file(f"{server.url}/a", tmp_path / "a.gz")
    inode = (tmp_path / "a.gz").stat().st_ino
    downloader.file(f"{server.url}/a", tmp_path / "a.gz")
    assert gzip.decompress((tmp_path / "a.gz").read_bytes()) == b"combos"
    assert (tmp_path / "a.gz").stat().st_ino == inode


def test_a_github_folder_is_mirrored_by_its_changes(server, downloader, tmp_path):
    def mirror(files):
        server.files.clear()
        server.requests.clear()
        for name, body in files.items():
            server.put_in_repository("o/r", f"data/{name}", body)
        downloader.github_files("o/r", "data", downloader.github_listing("o/r", "data"), tmp_path)
        assert {p.relative_to(tmp_path).as_posix(): p.read_bytes() for p in tmp_path.rglob("*.*")} == files
        return len(server.requests) - 1

    assert mirror({"week #1/a b.json": b"1", "b.json": b"2", "c.json": b"3"}) == 3
    assert mirror({"week #1/a b.json": b"1", "b.json": b"changed"}) == 1
