"""The live preview: a page in the browser that shows the real PDF, and redraws it when a file is saved.

The editor is the same page, with routes that save changes.
"""

from __future__ import annotations

import errno
import re
import secrets
import sys
import threading
import time
import webbrowser
from collections.abc import Callable, Mapping
from contextlib import suppress
from email.message import Message
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from socketserver import ThreadingTCPServer
from typing import Any
from urllib.parse import parse_qsl, quote

from aids.diagnostics import Fault, InputError
from aids.editor.proofs import Proofs
from aids.files.reader import MEGABYTE
from aids.memory import rare_collection
from aids.server.routes import Answer, EditorRoutes, PreviewRoutes, as_json, as_text

_USUAL_PORT = 8765
_ANY_FREE_PORT = 0
_POLL_SECONDS = 0.1
_SWITCH_SECONDS = 0.0002
"""While a build runs, a save waits this long after each of its calls to the system. Python's own is 0.005."""

_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; base-uri 'none'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}
_HEARTBEAT_SECONDS = 10
_LINGER_SECONDS = 2
_CHUNK_BYTES = 65536

_LARGEST_BODY = 16 * MEGABYTE


def serve(
    game: str | None,
    house_rules: tuple[str, ...],
    port: int | None,
    opens_browser: bool,
    announce: Callable[[str], None],
    players: int | None = None,
    is_for_editing: bool = False,
    root: Path | None = None,
    language: str | None = None,
) -> None:
    """Runs until Ctrl-C. Raises InputError if the game isn't found, or the port can't be had."""
    sys.setswitchinterval(_SWITCH_SECONDS)
    proofs = Proofs(game, house_rules, players, is_for_editing, root, language)
    routes = EditorRoutes(proofs) if is_for_editing else PreviewRoutes(proofs)
    with suppress(KeyboardInterrupt), _listen(routes, port) as server, proofs.watcher, rare_collection():
        announce(f"{'Editing' if is_for_editing else 'Previewing'} at {server.address} (Ctrl-C ends it)")
        if opens_browser:
            threading.Thread(target=webbrowser.open, args=(server.address,), daemon=True).start()
        server.serve_forever(_POLL_SECONDS)


def _listen(routes: PreviewRoutes, port: int | None) -> Server:
    try:
        return Server(routes, _USUAL_PORT if port is None else port)
    except OSError as error:
        if port is None:
            return _listen(routes, _ANY_FREE_PORT)
        reason = "is already in use" if error.errno == errno.EADDRINUSE else f"can't be used: {error.strerror}"
        raise InputError(Fault(f"port {port} {reason}", None, "Choose another with --port, or leave it out.")) from None


class Server(ThreadingTCPServer):
    """On loopback only, for this computer's own browser."""

    daemon_threads = True
    block_on_close = False
    request_queue_size = 64
    allow_reuse_address = sys.platform != "win32"  # where it would let two programs share a port
    patience_seconds = 30.0
    """For a connection that says nothing, and for the whole of a request's body."""

    def __init__(self, routes: PreviewRoutes, port: int) -> None:
        super().__init__(("127.0.0.1", port), _Handler)
        self.routes = routes
        self.port = self.server_address[1]
        self.address = f"http://127.0.0.1:{self.port}/"

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError | TimeoutError):  # a closed tab is no fault
            super().handle_error(request, client_address)


class _Handler(BaseHTTPRequestHandler):
    server: Server
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def setup(self) -> None:
        super().setup()
        self.connection.settimeout(self.server.patience_seconds)

    def log_message(self, format: str, *args: Any) -> None:
        """The terminal stays quiet: faults show in the browser."""

    def do_GET(self) -> None:
        path, _, query = self.path.partition("?")
        try:
            _check_reader(self.headers, path, self.server.port)
        except _RefusedError as refusal:
            self._send(as_text(str(refusal), refusal.status))
            return
        if path == "/events":
            self._events()
        else:
            self._send_result_of(lambda: self.server.routes.get(path, dict(parse_qsl(query, keep_blank_values=True))))

    def do_POST(self) -> None:
        path, _, query = self.path.partition("?")
        routes = self.server.routes
        try:
            _check_reader(self.headers, path, self.server.port)
            if not isinstance(routes, EditorRoutes):
                raise _RefusedError(
                    HTTPStatus.METHOD_NOT_ALLOWED, 'The preview changes nothing. Use "player-aids edit".'
                )
            _check_writer(self.headers, self.server.port, routes.token)
            body = self._read_body(_body_length(self.headers))
        except _RefusedError as refusal:
            self._refuse(refusal)
            return
        self._send_result_of(lambda: routes.post(path, dict(parse_qsl(query, keep_blank_values=True)), body))

    def _read_body(self, length: int) -> bytes:
        deadline = time.monotonic() + self.server.patience_seconds
        body = bytearray()
        with suppress(TimeoutError):
            while len(body) < length and time.monotonic() < deadline:
                chunk = self.rfile.read1(length - len(body))
                if not chunk:
                    raise _RefusedError(HTTPStatus.BAD_REQUEST, "The request is shorter than it says.")
                body += chunk
        if len(body) < length:
            raise _RefusedError(HTTPStatus.REQUEST_TIMEOUT, "The request took too long to arrive.")
        return bytes(body)

    def _refuse(self, refusal: _RefusedError) -> None:
        """The connection ends, or the unread body would be taken for the next request."""
        self._send(as_json({"message": str(refusal)}, refusal.status), Connection="close")
        # A browser that is cut off while it sends never reads the answer.
        deadline = time.monotonic() + _LINGER_SECONDS
        self.connection.settimeout(_LINGER_SECONDS)
        with suppress(OSError):
            while time.monotonic() < deadline and self.connection.recv(_CHUNK_BYTES):
                pass

    def _send_result_of(self, work: Callable[[], Answer]) -> None:
        """With no answer at all, the page would take a fault in this program for a stopped server."""
        try:
            answer = work()
        except Exception:
            self.server.handle_error(self.request, self.client_address)
            message = "That failed through a fault in player-aids. The terminal has the details."
            answer = as_json({"message": message}, HTTPStatus.INTERNAL_SERVER_ERROR)
        self._send(answer)

    def _start(self, status: HTTPStatus, kind: str, more: Mapping[str, str]) -> None:
        self.send_response(status)
        content_type = f"{kind}; charset=utf-8" if kind.startswith("text") else kind
        for name, value in {**_HEADERS, "Content-Type": content_type, **more}.items():
            self.send_header(name, value)
        self.end_headers()

    def _send(self, answer: Answer, **more: str) -> None:
        disposition = "inline"
        if answer.file_name:
            disposition = f"attachment; filename*=UTF-8''{quote(answer.file_name, errors='replace')}"
        headers = {"Content-Length": str(len(answer.body)), "Content-Disposition": disposition, **more}
        self._start(answer.status, answer.kind, headers)
        self.wfile.write(answer.body)

    def _events(self) -> None:
        """A message at once, and another at each change, until the tab is closed."""
        self._start(HTTPStatus.OK, "text/event-stream", {"Connection": "close"})
        seen = -1
        while True:
            count = self.server.routes.proofs.watcher.wait(seen, _HEARTBEAT_SECONDS)
            self.wfile.write(b": still here\n\n" if count == seen else b"retry: 500\ndata: changed\n\n")
            seen = count


# Who may ask, and who may write. Any page in the user's browser can send requests to this computer.


class _RefusedError(Exception):
    def __init__(self, status: HTTPStatus, message: str) -> None:
        super().__init__(message)
        self.status = status


def _check_reader(headers: Message, path: str, port: int) -> None:
    """Another site can point its own name at this computer; its pages then come with that name."""
    is_addressed_to_us = re.fullmatch(rf"(127\.0\.0\.1|localhost)(:{port})?", headers.get("Host", "").lower())
    is_from_another_site = headers.get("Sec-Fetch-Site") in ("cross-site", "same-site")
    if not is_addressed_to_us or (path != "/" and is_from_another_site):
        raise _RefusedError(HTTPStatus.FORBIDDEN, "Open the address that player-aids printed.")


def _check_writer(headers: Message, port: int, token: str) -> None:
    """Only our own page can read the token, and only a page at our own address has our origin."""
    host = headers.get("Host", "").lower()
    host_port = host.partition(":")[2] or "80"
    has_token = secrets.compare_digest(headers.get("X-Token", "").encode(errors="replace"), token.encode())
    if not has_token or host_port != str(port) or headers.get("Origin") != f"http://{host}":
        raise _RefusedError(HTTPStatus.FORBIDDEN, "Only the editor's own page may change a file. Reload it.")
    if headers.get_content_type() != "application/json":
        raise _RefusedError(HTTPStatus.UNSUPPORTED_MEDIA_TYPE, "The request must be JSON.")


def _body_length(headers: Message) -> int:
    lengths = headers.get_all("Content-Length", [])
    if not lengths or "Transfer-Encoding" in headers:
        raise _RefusedError(HTTPStatus.LENGTH_REQUIRED, "The request must state its length.")
    if len(lengths) > 1 or not re.fullmatch(r"[0-9]{1,20}", lengths[0]):
        raise _RefusedError(HTTPStatus.BAD_REQUEST, "The request's length must be one number.")
    if int(lengths[0]) > _LARGEST_BODY:
        message = f"That is too large: the limit is {_LARGEST_BODY // MEGABYTE} MB for one request."
        raise _RefusedError(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, message)
    return int(lengths[0])
