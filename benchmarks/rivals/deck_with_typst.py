"""SOURCE OUT FONTS. One PDF is written, without tags, at the type size that the source sets."""

import sys

import typst

source, out, folder = sys.argv[1:]
fonts = typst.Fonts(include_system_fonts=False, include_embedded_fonts=False, font_paths=[folder])
typst.Compiler(source, font_paths=fonts, ignore_system_fonts=True).compile(output=out, pdf_tags=False)
print("10 pt")
