"""SOURCE OUT FONTS. A PDF without tags, or PNGs at 300 dpi, at the type size that the source sets."""

import sys

import typst

source, out, folder = sys.argv[1:]
fonts = typst.Fonts(include_system_fonts=False, include_embedded_fonts=False, font_paths=[folder])
options = {"format": "png", "ppi": 300} if out.endswith(".png") else {"pdf_tags": False}
typst.Compiler(source, font_paths=fonts, ignore_system_fonts=True).compile(output=out, **options)
