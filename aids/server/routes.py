"""What each address answers, once a request has passed the guards."""

from __future__ import annotations

import json
import re
import secrets
from http import HTTPStatus
from pathlib import Path
from typing import Any, NamedTuple

from aids.diagnostics import InputError
from aids.editor.choices import Query
from aids.editor.drafts import draft_of
from aids.editor.pickers import completions, file_picture, icon_picture, search_icons, theme_picture
from aids.editor.proof import DOWNLOADS
from aids.editor.proofs import Proofs
from aids.editor.reprints import Reprints
from aids.editor.session import ConflictError, Editor
from aids.editor.starting import starter_pictures
from aids.editor.views import in_words
from aids.files.saving import SaveError
from aids.outputs.printer import save_choice
from aids.server.bodies import (
    MalformedError,
    parse_choice,
    parse_edit,
    parse_html,
    parse_pieces,
    parse_start,
    parse_upload,
)

_PAGE = Path(__file__).parent / "page"
_KINDS = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_PICTURE_ROUTE = r"/(?P<key>\w+)/(?P<kind>faces|sheets)/(?P<number>[0-9]{1,7})/(?P<width>[0-9]{1,4})"


class Answer(NamedTuple):
    body: bytes
    kind: str
    status: HTTPStatus = HTTPStatus.OK
    file_name: str = ""
    """For a download."""


def as_json(value: dict[str, Any], status: HTTPStatus = HTTPStatus.OK) -> Answer:
    return Answer(json.dumps(value).encode(), "application/json", status)


def as_text(words: str, status: HTTPStatus) -> Answer:
    return Answer(words.encode(errors="replace"), "text/plain", status)


class PreviewRoutes:
    """These only read."""

    def __init__(self, proofs: Proofs) -> None:
        self.proofs = proofs

    def get(self, path: str, query: Query) -> Answer:
        try:
            return self._answer(path, query)
        except LookupError:
            return as_text("There is no such page.", HTTPStatus.NOT_FOUND)
        except InputError as error:
            return as_text(str(error), HTTPStatus.UNPROCESSABLE_ENTITY)

    def _answer(self, path: str, query: Query) -> Answer:
        proofs = self.proofs
        if path == "/state":
            return as_json(proofs.state(query))
        if found := re.fullmatch(r"/download/(?P<what>\w+)", path):
            return self._download(found["what"], query)
        if found := re.fullmatch(r"/(?P<key>\w+)/details", path):
            return as_json(proofs.details(found["key"]))
        if found := re.fullmatch(r"/(?P<key>\w+)/pdf", path):
            name, pdf = proofs.download(found["key"])
            return Answer(pdf, "application/pdf", file_name=name)
        if found := re.fullmatch(_PICTURE_ROUTE, path):
            picture_of = proofs.face_picture if found["kind"] == "faces" else proofs.sheet_picture
            return Answer(picture_of(found["key"], int(found["number"]), int(found["width"])), "image/bmp")
        return _page_file("/index.html" if path == "/" else path)

    def _download(self, what: str, query: Query) -> Answer:
        make = DOWNLOADS[what]
        as_shown = self.proofs.attempt(self.proofs.choices(query)).choices
        with self.proofs.turns.patient():
            download = make(as_shown, query)
        return Answer(download.data, download.kind, file_name=download.name)


class EditorRoutes(PreviewRoutes):
    def __init__(self, proofs: Proofs) -> None:
        super().__init__(proofs)
        self.token = secrets.token_urlsafe()
        self._editor = Editor(proofs)
        self._reprints = Reprints(proofs)

    def post(self, path: str, query: Query, body: bytes) -> Answer:
        try:
            if path == "/edit":
                return as_json(self._editor.edit(query, parse_edit(body)))
            if path == "/pasted":
                from aids.editor.pasted import pasted_data  # with the readers of documents

                return as_json(pasted_data(parse_html(body)))
            if path == "/gather":
                return as_json({"batch": self._editor.gathering.add(*parse_pieces(body))})
            if path == "/start":
                return as_json(self._editor.start(parse_start(body)))
            if path == "/upload":
                return as_json(self._editor.upload(query, parse_upload(body)))
            if path == "/printed":
                return as_json(self._reprints.record_print(query))
            if path == "/printer":
                save_choice(*parse_choice(body))
                return as_json({})
            return as_json({"message": "There is no such page."}, HTTPStatus.NOT_FOUND)
        except MalformedError as error:
            return as_json({"message": str(error)}, HTTPStatus.BAD_REQUEST)
        except ConflictError:
            return as_json({"message": "The file has been changed somewhere else."}, HTTPStatus.CONFLICT)
        except InputError as error:
            return _cannot_be_done(error)
        except SaveError as error:
            return as_json({"message": str(error)}, HTTPStatus.INTERNAL_SERVER_ERROR)

    def _answer(self, path: str, query: Query) -> Answer:
        editor = self._editor
        readers = {
            "/state": editor.state,
            "/rule": editor.rule,
            "/outline": editor.outline,
            "/file": editor.file,
            "/translation": editor.translation,
        }
        if path in readers:
            try:
                return as_json(readers[path](query))
            except InputError as error:
                return _cannot_be_done(error)
        if found := re.fullmatch(r"/starters/(?P<name>[a-z-]+)/(?P<piece>[0-9])", path):
            with self.proofs.turns.urgent():
                return Answer(starter_pictures(found["name"])[int(found["piece"])], "image/png")
        if path == "/reprints":
            try:
                return as_json(self._reprints.state(query))
            except InputError as error:
                return _cannot_be_done(error)
        if path in ("/download/kit", "/download/reprint"):
            download = self._reprints.download(query, is_reprint=path == "/download/reprint")
            return Answer(download.data, download.kind, file_name=download.name)
        if path == "/expansions":
            return as_json(editor.expansions(query))
        if path == "/icons":
            return as_json(search_icons(editor.game(query), query.get("q", "")))
        if path == "/completions":
            return as_json(completions(editor.game(query), query.get("q", "")))
        if path == "/icon":
            return Answer(*icon_picture(editor.game(query), query["name"]))
        if path == "/picture":
            return Answer(*file_picture(draft_of(self.proofs.choices(query)).files, query["file"]))
        if path == "/theme":
            with self.proofs.turns.patient():
                return Answer(*theme_picture(query["name"]))
        answer = super()._answer(path, query)
        if path == "/":
            tag = f'<meta name="token" content="{self.token}">\n</head>'
            return answer._replace(body=answer.body.replace(b"</head>", tag.encode(), 1))
        return answer


def _cannot_be_done(error: InputError) -> Answer:
    return as_json({"message": "\n".join(map(in_words, error.reasons))}, HTTPStatus.UNPROCESSABLE_ENTITY)


def _page_file(path: str) -> Answer:
    """It is looked up among the files that are there, so no address leads out of their folder."""
    files = {f"/{file.relative_to(_PAGE).as_posix()}": file for file in _PAGE.rglob("*.*")}
    file = files[path]
    kind = _KINDS[file.suffix]
    return Answer(file.read_bytes(), kind)
