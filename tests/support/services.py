"""A real PostgreSQL and a real Chroma server, on loopback, in folders of their own."""

import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import httpx


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_for(condition, seconds=90):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "timed out"
        time.sleep(0.05)
    return result


def answers(url):
    try:
        return httpx.get(url).is_success
    except httpx.TransportError:
        return False


@contextmanager
def postgres():
    """Gives the address of its `postgres` database."""
    initdb = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    control = Path(initdb).with_name("pg_ctl")
    user = "postgres" if os.geteuid() == 0 else None  # it refuses to run as root
    port = free_port()
    with tempfile.TemporaryDirectory() as folder:
        if user:
            shutil.chown(folder, user)

        def run(*command):
            subprocess.run(
                [*command, "-D", folder], user=user, cwd=folder, check=True, stdout=subprocess.DEVNULL
            )

        run(initdb, "--auth=trust", "--username=postgres", "--encoding=UTF8", "--no-sync")
        run(control, "start", "--wait", "-l", f"{folder}/log", "-o", f"-h 127.0.0.1 -p {port} -k {folder}")
        try:
            yield f"postgresql://postgres@127.0.0.1:{port}/postgres"
        finally:
            run(control, "stop", "--mode=immediate")


@contextmanager
def chroma():
    port = free_port()
    with tempfile.TemporaryDirectory() as folder:
        command = [
            Path(sys.executable).with_name("chroma"),
            "run",
            "--path",
            folder,
            "--host",
            "127.0.0.1",
            "--port",
            str(port),
        ]
        with subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL) as server:
            try:
                wait_for(lambda: answers(f"http://127.0.0.1:{port}/api/v2/heartbeat"))
                yield f"http://127.0.0.1:{port}"
            finally:
                server.kill()
