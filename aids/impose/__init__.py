"""Faces to sheets, by arithmetic alone. A new print method is a `Method`, and its place in `METHODS`."""

from __future__ import annotations

from aids.impose.booklet import BOOKLET
from aids.impose.flat import DUPLEX, MANUAL, SINGLE
from aids.impose.fold import FOLD
from aids.impose.method import Method
from aids.impose.plan import Job
from aids.impose.press import PRESS
from aids.impose.same_page import SAME_PAGE
from aids.impose.screen import SCREEN

METHODS = {method.name: method for method in (SINGLE, DUPLEX, SAME_PAGE, FOLD, MANUAL, BOOKLET, PRESS, SCREEN)}
"""In the order in which help, hints and the kit's cover give them."""


def usual_method(job: Job) -> Method:
    """For an aid that names none."""
    return DUPLEX if job.has_backs else SINGLE
