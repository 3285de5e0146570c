"""`row` on the phone page."""

from __future__ import annotations

from aids.export.phone.blocks import BlockViews
from aids.model.blocks.row import Row


def row_values(row: Row, views: BlockViews) -> dict[str, object]:
    return {
        "cells": [[views.view(block) for block in cell] for cell in row.cells],
        "is_gallery": all(block.kind == "image" for block in row.children()),
    }
