"""SOURCE SIDES OUT FONTS. Each trial only lays out; one PDF is written, without tags."""

import sys

import typst
from fit import largest

source, sides, out, folder = sys.argv[1:]
fonts = typst.Fonts(include_system_fonts=False, include_embedded_fonts=False, font_paths=[folder])


def compiler(size: float) -> typst.Compiler:
    return typst.Compiler(source, font_paths=fonts, ignore_system_fonts=True, sys_inputs={"size": str(size)})


size = largest(lambda size: int(compiler(size).query("<pages>", field="value", one=True)) <= int(sides))
compiler(size).compile(output=out, pdf_tags=False)
