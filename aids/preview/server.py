"""HTTP for the preview: on loopback only, for this computer's own browser, and only what was built."""

from __future__ import annotations

import json
import re
import sys
from collections.abc import Mapping
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from socketserver import ThreadingTCPServer
from typing import Any
from urllib.parse import parse_qsl, quote

from aids.diagnostics import InputError
from aids.preview.proofs import Proofs

_PAGE = Path(__file__).parent / "page"
_STATIC = {
    "/": ("index.html", "text/html"),
    **{f"/{path.name}": (path.name, "text/css") for path in _PAGE.glob("*.css")},
    **{f"/{path.name}": (path.name, "text/javascript") for path in _PAGE.glob("*.js")},
}
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; base-uri 'none'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}
_PICTURE_ROUTE = r"/(?P<key>\w+)/(?P<kind>faces|sheets)/(?P<number>[0-9]{1,7})/(?P<width>[0-9]{1,4})"
_HEARTBEAT_SECONDS = 10


class Server(ThreadingTCPServer):
    daemon_threads = True
    block_on_close = False
    request_queue_size = 64
    allow_reuse_address = sys.platform != "win32"  # where it would let two programs share a port

    def __init__(self, proofs: Proofs, port: int) -> None:
        super().__init__(("127.0.0.1", port), _Handler)
        self.proofs = proofs
        self.port = self.server_address[1]
        self.address = f"http://127.0.0.1:{self.port}/"

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # a closed tab is no fault
            super().handle_error(request, client_address)


class _Handler(BaseHTTPRequestHandler):
    server: Server
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def log_message(self, format: str, *args: Any) -> None:
        """The terminal stays quiet: faults show in the browser."""

    def do_GET(self) -> None:
        path, _, query = self.path.partition("?")
        if not self._is_addressed_to_us() or (path != "/" and self._is_from_another_site()):
            self._send(b"Open the address that the preview printed.", "text/plain", 403)
            return
        try:
            self._route(path, dict(parse_qsl(query)))
        except LookupError:
            self._send(b"There is no such page.", "text/plain", 404)
        except InputError as error:
            self._send(str(error).encode(), "text/plain", 422)

    def _is_addressed_to_us(self) -> bool:
        """Another site can point its own name at this computer; its pages then come with that name."""
        host = self.headers.get("Host", "").lower()
        return bool(re.fullmatch(rf"(127\.0\.0\.1|localhost)(:{self.server.port})?", host))

    def _is_from_another_site(self) -> bool:
        return self.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site")

    def _route(self, path: str, query: Mapping[str, str]) -> None:
        proofs = self.server.proofs
        if path == "/events":
            self._events()
        elif path == "/state":
            self._send(json.dumps(proofs.state(query)).encode(), "application/json")
        elif found := re.fullmatch(r"/(?P<key>\w+)/details", path):
            self._send(json.dumps(proofs.details(found["key"])).encode(), "application/json")
        elif found := re.fullmatch(r"/(?P<key>\w+)/pdf", path):
            name, pdf = proofs.pdf(found["key"])
            self._send(pdf, "application/pdf", disposition=f"attachment; filename*=UTF-8''{quote(name)}")
        elif found := re.fullmatch(_PICTURE_ROUTE, path):
            picture_of = proofs.face_picture if found["kind"] == "faces" else proofs.sheet_picture
            self._send(picture_of(found["key"], int(found["number"]), int(found["width"])), "image/bmp")
        else:
            name, kind = _STATIC[path]
            self._send((Path(__file__).parent / "page" / name).read_bytes(), kind)

    def _start(self, status: int, kind: str, more: Mapping[str, str]) -> None:
        self.send_response(status)
        content_type = f"{kind}; charset=utf-8" if kind.startswith("text") else kind
        for name, value in {**_HEADERS, "Content-Type": content_type, **more}.items():
            self.send_header(name, value)
        self.end_headers()

    def _send(self, body: bytes, kind: str, status: int = 200, disposition: str = "inline") -> None:
        self._start(status, kind, {"Content-Length": str(len(body)), "Content-Disposition": disposition})
        self.wfile.write(body)

    def _events(self) -> None:
        """A message at once, and another at each change, until the tab is closed."""
        self._start(200, "text/event-stream", {"Connection": "close"})
        seen = -1
        while True:
            count = self.server.proofs.watcher.wait(seen, _HEARTBEAT_SECONDS)
            self.wfile.write(b": still here\n\n" if count == seen else b"retry: 500\ndata: changed\n\n")
            seen = count
