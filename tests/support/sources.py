"""A loopback server that stands in for the public sources, GitHub's tree listing included."""

import hashlib
import json
import threading
from collections import defaultdict
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote, urlsplit

from knowledge.sources import Sources


@contextmanager
def serving(handler):
    """Run a handler class on a free loopback port, and give its address."""
    server = ThreadingHTTPServer(("127.0.0.1", 0), handler)
    server.handle_error = lambda *_: None  # a client that has timed out hangs up
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    try:
        yield f"http://127.0.0.1:{server.server_port}"
    finally:
        server.shutdown()
        server.server_close()


class QuietHandler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def answer(self, status, body=b"", headers=()):
        self.send_response(status)
        for name, value in {"Content-Length": len(body), **dict(headers)}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body)


class SourceServer:
    def __init__(self):
        self.url = ""
        self.files = {}
        self.failures = defaultdict(list)
        """For a path, the statuses to answer with before the file is served."""
        self.requests = []
        """Each request's path and headers."""

    @property
    def sources(self):
        return Sources(
            scryfall_url=f"{self.url}/scryfall",
            spellbook_url=f"{self.url}/spellbook/variants.json.gz",
            github_api_url=f"{self.url}/api",
            github_raw_url=f"{self.url}/raw",
        )

    def put(self, path, body, headers=None):
        """Serve bytes, or anything else as JSON, at a path such as "/scryfall/bulk-data"."""
        self.files[path] = (body if isinstance(body, bytes) else json.dumps(body).encode(), headers or {})

    def put_in_repository(self, repository, path, body):
        self.put(f"/raw/{repository}/main/{path}", body)

    def respond(self, handler):
        path = unquote(urlsplit(handler.path).path)
        self.requests.append((path, dict(handler.headers)))
        if self.failures[path]:
            return handler.answer(self.failures[path].pop(0), headers={"Retry-After": 0})
        if not (handler.headers.get("User-Agent") and handler.headers.get("Accept")):
            return handler.answer(400)
        body, headers = self._tree(path) if "/git/trees/" in path else self.files.get(path, (None, {}))
        if body is None:
            return handler.answer(404)
        etag = f'"{hashlib.sha256(body).hexdigest()}"'
        if handler.headers.get("If-None-Match") == etag:
            return handler.answer(304)
        return handler.answer(200, body, {"ETag": etag, **headers})

    def _tree(self, path):
        repository, _, folder = path.removeprefix("/api/repos/").partition("/git/trees/main:")
        prefix = f"/raw/{repository}/main/{folder}/"
        tree = [
            {"path": name.removeprefix(prefix), "type": "blob", "sha": _blob_hash(body), "size": len(body)}
            for name, (body, _) in self.files.items()
            if name.startswith(prefix)
        ]
        return json.dumps({"tree": tree, "truncated": False}).encode() if tree else None, {}


def _blob_hash(body):
    return hashlib.sha1(b"blob %d\0" % len(body) + body).hexdigest()


@contextmanager
def source_server():
    server = SourceServer()

    class Handler(QuietHandler):
        def do_GET(self):
            server.respond(self)

    with serving(Handler) as server.url:
        yield server
