"""SOURCE SIDES OUT. Each trial only lays out; the best of them is written as the PDF."""

import sys
from pathlib import Path

from fit import largest
from weasyprint import HTML, Document
from weasyprint.text.fonts import FontConfiguration

source, sides, out = sys.argv[1:4]
text, fonts = Path(source).read_text(encoding="utf-8"), FontConfiguration()
fitting: dict[float, Document] = {}


def fits(size: float) -> bool:
    document = HTML(string=text.replace("SIZE", str(size))).render(font_config=fonts)
    if len(document.pages) <= int(sides):
        fitting.clear()
        fitting[size] = document
    return size in fitting


size = largest(fits)
fitting[size].write_pdf(out)
