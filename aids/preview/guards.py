"""Who may ask, and who may write. Any page in the user's browser can send requests to this computer."""

from __future__ import annotations

import re
import secrets
from email.message import Message
from http import HTTPStatus

from aids.load.reader import MEGABYTE

LARGEST_BODY = 16 * MEGABYTE


class RefusedError(Exception):
    def __init__(self, status: HTTPStatus, message: str) -> None:
        super().__init__(message)
        self.status = status


def check_reader(headers: Message, path: str, port: int) -> None:
    """Another site can point its own name at this computer; its pages then come with that name."""
    is_addressed_to_us = re.fullmatch(rf"(127\.0\.0\.1|localhost)(:{port})?", headers.get("Host", "").lower())
    is_from_another_site = headers.get("Sec-Fetch-Site") in ("cross-site", "same-site")
    if not is_addressed_to_us or (path != "/" and is_from_another_site):
        raise RefusedError(HTTPStatus.FORBIDDEN, "Open the address that player-aids printed.")


def check_writer(headers: Message, port: int, token: str) -> None:
    """Only our own page can read the token, and only a page at our own address has our origin."""
    host = headers.get("Host", "").lower()
    host_port = host.partition(":")[2] or "80"
    has_token = secrets.compare_digest(headers.get("X-Token", "").encode(errors="replace"), token.encode())
    if not has_token or host_port != str(port) or headers.get("Origin") != f"http://{host}":
        raise RefusedError(HTTPStatus.FORBIDDEN, "Only the editor's own page may change a file. Reload it.")
    if headers.get_content_type() != "application/json":
        raise RefusedError(HTTPStatus.UNSUPPORTED_MEDIA_TYPE, "The request must be JSON.")


def body_length(headers: Message) -> int:
    lengths = headers.get_all("Content-Length", [])
    if not lengths or "Transfer-Encoding" in headers:
        raise RefusedError(HTTPStatus.LENGTH_REQUIRED, "The request must state its length.")
    if len(lengths) > 1 or not re.fullmatch(r"[0-9]{1,20}", lengths[0]):
        raise RefusedError(HTTPStatus.BAD_REQUEST, "The request's length must be one number.")
    if int(lengths[0]) > LARGEST_BODY:
        message = f"That is too large: the limit is {LARGEST_BODY // MEGABYTE} MB for one request."
        raise RefusedError(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, message)
    return int(lengths[0])
