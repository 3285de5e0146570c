"""The command line. Each command imports its stages only when it runs, so that none waits for another's."""

from __future__ import annotations

import gc
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from importlib.util import LazyLoader, find_spec, module_from_spec
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from aids import __version__
from aids.commands.console import WIDEST_LINE, Commands, Measure, progress, say, say_wrapped, show_faults, tally
from aids.diagnostics import UsageError, counted, has_errors, shell_word
from aids.impose import METHODS
from aids.impose.plan import USUAL_BLEED_MM
from aids.impose.services import SERVICES
from aids.outputs.order import FORMATS

if TYPE_CHECKING:
    from aids.commands.run import Report

_EXAMPLES = """\b
Examples:
  player-aids edit                                  change rules in the browser
  player-aids build                                 every game, under output/
  player-aids build eldritch-horror --paper letter
  player-aids new ours --extends eldritch-horror    a file for house rules
  player-aids preview ours.yaml                     see it as you type
  player-aids new my-game                           a game of your own
  player-aids calibrate                             if backs miss their fronts

"player-aids COMMAND --help" lists a command's options.
"""

_house_rules = click.option(
    "--with", "house_rules", metavar="FILE", multiple=True, help="House rules. Repeatable; applied in order."
)
_players = click.option("--players", type=int, metavar="N", help="Make the aids for just this many players.")
_language = click.option(
    "--language", metavar="CODE", help='In this language, from the catalogue that "translate" wrote.'
)
_paper = click.option(
    "--paper",
    metavar="PAPER",
    help="a4, letter, legal, a3, tabloid, WxHmm or WxHin. Default: a4, or letter where your region uses it.",
)
_theme = click.option("--theme", metavar="THEME", help="A theme's name or file, in place of the game's.")
_root = click.option(
    "--root",
    metavar="DIR",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="Let the game read pictures and other files under this folder too.",
)
_out = click.option("--out", metavar="DIR", default="output", help="Where the files go. Default: output.")
_flip = click.option(
    "--flip", metavar="EDGE", help="long or short: the edge that your printer flips on. Default: long."
)
_offset = click.option("--offset", metavar="X,Y", help="Move backs right and down, in mm. Default: the saved offset.")
_strict = click.option("--strict", is_flag=True, help="Treat warnings as errors.")
_BUILD_EXAMPLES = """\b
Examples:
  player-aids build eldritch-horror --with ours.yaml
  player-aids build eldritch-horror --players 5
  player-aids build eldritch-horror --aid turn-card --method duplex --copies 4
  player-aids build my-game.yaml --changed            what differs since "printed"
  player-aids build my-game.yaml --method manual      for a one-sided printer
  player-aids build my-game.yaml --min-type 14        large print
  player-aids build my-game.yaml --format html        a page for your phone
  player-aids build my-game.yaml --method screen      a PDF for a tablet
"""

_port = click.option("--port", type=click.IntRange(0, 65535), metavar="N", help="Default: 8765, or any that is free.")
_no_open = click.option("--no-open", is_flag=True, help="Don't open the browser.")


def _one_of(names: Iterable[str]) -> str:
    *others, last = names
    return f"{', '.join(others)} or {last}"


@click.command(epilog=_BUILD_EXAMPLES, short_help="Make the PDFs, pictures or phone page of a game.")
@click.argument("games", metavar="[GAME]...", nargs=-1)
@_out
@click.option("--aid", "aids", metavar="ID", multiple=True, help="Only this aid. Repeatable.")
@click.option("--card", "cards", metavar="ID", multiple=True, help="Only this card of a deck. Repeatable.")
@_paper
@click.option(
    "--method",
    "methods",
    metavar="METHOD",
    multiple=True,
    help=f"{_one_of(METHODS)}. Repeatable. Default: the aid's own.",
)
@_flip
@click.option("--reverse", is_flag=True, help="With --method manual: print the backs last sheet first.")
@_offset
@click.option("--copies", type=int, metavar="N", help="Finished pieces of each aid.")
@click.option(
    "--bleed",
    type=Measure("mm"),
    metavar="MM",
    help=f"How far backgrounds pass the cut. Default: {USUAL_BLEED_MM}.",
)
@click.option("--size", metavar="SIZE", help='Another size for the chosen aids; "list" names them.')
@click.option("--min-type", type=Measure("pt"), metavar="PT", help="The smallest type; sides are added as needed.")
@_theme
@click.option("--ink-saver", is_flag=True, help="Lines in place of filled colour.")
@_house_rules
@_players
@_language
@click.option("--format", "formats", metavar="FORMAT", multiple=True, help=f"{_one_of(FORMATS)}. Repeatable.")
@click.option("--service", metavar="NAME", multiple=True, help=f"An upload for {_one_of(SERVICES)}. Repeatable.")
@click.option("--profile", metavar="FILE", help="The shop's ICC profile, for --method press and drivethrucards.")
@click.option("--changed", is_flag=True, help="Only what differs from the last printing, with that one's options.")
@_root
@_strict
def build(games: tuple[str, ...], **options: Any) -> None:
    """Make the aids of each GAME: a file, or a name such as eldritch-horror.

    Without GAME: every game in ./content, else the bundled ones.
    """
    with _one_build(), progress() as step:
        from aids.commands import building

        report = building.build(games, progress=step, **options)
    _show(report)


@click.command(params=list(build.params), short_help="Record that you have printed a game's aids.")
def printed(**options: Any) -> None:
    """Record the pieces of each GAME as printed today. Give the options that you built it with.

    From then on, "build" says which pieces differ, and "build --changed" makes just those.
    """
    with _one_build(), progress() as step:
        from aids.commands import building

        report = building.carry_out({**options, "progress": step}, is_printed=True)
    show_faults(report.warnings)
    for note in report.notes:
        say_wrapped(note, indent=0)


@click.command(short_help="Measure your printer's shift between front and back.")
@click.option("--save", metavar="X,Y", help="Keep the two readings for every later build. 0,0 clears them.")
@_out
@_paper
@_flip
@_offset
def calibrate(save: str | None, out: str, paper: str | None, flip: str | None, offset: str | None) -> None:
    """Write a two-sided test sheet that, held to the light, shows how far your printer shifts the back."""
    from aids.commands.calibration import save_offset, write_test_sheet

    if save is None:
        _show(write_test_sheet(out, paper, "long" if flip is None else flip, offset))
    else:
        _show(save_offset(save))


@click.command(short_help="Find the faults of a game or a PDF, writing nothing.")
@click.argument("files", metavar="[FILE]...", nargs=-1)
@_house_rules
@_players
@_language
@_paper
@_theme
@click.option(
    "--press", is_flag=True, help="Check a PDF as a print shop's file, even if it doesn't say that it is one."
)
@_root
@_strict
def check(files: tuple[str, ...], strict: bool, **options: Any) -> None:
    """List every fault of each FILE: a game, house rules or any PDF. Nothing is written."""
    with _one_build(), progress() as step:
        from aids.commands import building

        faults, notes = building.faults_and_notes(files, progress=step, **options)
    show_faults(faults)
    for note in notes:
        say_wrapped(note, indent=0)
    click.echo(f"{tally(faults) or 'No faults'}.", err=bool(faults))
    if has_errors(faults) or (strict and faults):
        raise SystemExit(1)


@click.command(short_help="Change rules in the browser, by clicking them.")
@click.argument("game", required=False)
@_port
@_no_open
@_house_rules
@_players
@_root
def edit(
    game: str | None,
    port: int | None,
    no_open: bool,
    house_rules: tuple[str, ...],
    players: int | None,
    root: Path | None,
) -> None:
    """Edit GAME in the browser; without it, a game in this folder, or a new one. Ctrl-C ends it.

    Each change is saved at once, and only in this folder. Changes to a bundled game become house rules.
    """
    from aids.outputs.options import parse_players
    from aids.server import serve

    serve(
        game,
        house_rules,
        port,
        opens_browser=not no_open,
        announce=say,
        players=parse_players(players),
        root=root,
        is_for_editing=True,
    )


@click.command(short_help="Find icons by part of a name.")
@click.argument("words", metavar="[WORD]...", nargs=-1)
def icons(words: tuple[str, ...]) -> None:
    """List the icons that have every WORD in their names; all of them without one."""
    from aids.art.icons import find_icons

    found, near = find_icons(words)
    for name in found:
        say(name)
    if not found:
        hint = f" Try: {', '.join(near)}." if near else ""
        click.echo(f'No icon has "{" ".join(words)}" in its name.{hint}', err=True)


@click.command("list", short_help="Show games, themes and sizes; or a game's aids and rule ids.")
@click.argument("game", required=False)
@_house_rules
@_root
def list_(game: str | None, house_rules: tuple[str, ...], root: Path | None) -> None:
    """Show the games, themes and sizes; with GAME, its aids and the ids of its rules."""
    with progress() as step:
        from aids.commands.listing import list_choices, list_game

        lines = list_choices() if game is None else list_game(game, house_rules, root, step)
    for line in lines:
        say(line)


@click.command(short_help="Start a file for a game, or for house rules.")
@click.argument("name")
@click.option("--extends", metavar="GAME", help="Start house rules for this game.")
@click.option("--copy", metavar="GAME", help="Start from a copy of this game.")
@click.option("--from", "notes", metavar="FILE", help="Start from DOCX, PDF, HTML, Markdown or text; or a spreadsheet.")
@click.option("--language", metavar="CODE", help="The language of a new game or of the notes, such as de or pt-BR.")
@_root
def new(
    name: str, extends: str | None, copy: str | None, notes: str | None, language: str | None, root: Path | None
) -> None:
    """Write NAME.yaml, ready to build and to edit. No file is ever overwritten."""
    given = [option for option in (extends, copy, notes) if option is not None]
    if len(given) > 1:
        raise UsageError("Give only one of --extends, --copy and --from.")
    if language is not None and (extends is not None or copy is not None):
        raise UsageError("--extends and --copy keep the game's language. Leave out --language.")
    with progress() as step:
        from aids.files.reader import root_option
        from aids.importers import new_file

        path, warnings, remarks, root_needed = new_file(
            name, extends=extends, copy=copy, notes=notes, language=language, root=root, progress=step
        )
    show_faults(warnings)
    for remark in remarks:
        say(remark)
    arguments = shell_word(str(path))
    if root_needed:
        say("It reads files outside its own folder, so its commands need --root.")
        arguments += f" {root_option(root_needed)}"
    say(f"Wrote {path}. Now:")
    say(f"    player-aids edit {arguments}     to see it and change it in your browser")
    say(f"    player-aids build {arguments}    to make the PDFs")


@click.command(short_help="See the pages in the browser, redrawn as you save.")
@click.argument("game", required=False)
@_port
@_no_open
@_house_rules
@_players
@_root
@_language
def preview(
    game: str | None,
    port: int | None,
    no_open: bool,
    house_rules: tuple[str, ...],
    players: int | None,
    root: Path | None,
    language: str | None,
) -> None:
    """Show GAME's pages in the browser, and redraw them whenever a file is saved. Ctrl-C ends it."""
    from aids.commands.translating import parse_language
    from aids.outputs.options import parse_players
    from aids.server import serve

    serve(
        game,
        house_rules,
        port,
        opens_browser=not no_open,
        announce=say,
        players=parse_players(players),
        root=root,
        language=None if language is None else parse_language(language),
    )


@click.command(short_help="Write or update the catalogue for a translation.")
@click.argument("game")
@click.argument("code")
@_house_rules
@_root
def translate(game: str, code: str, house_rules: tuple[str, ...], root: Path | None) -> None:
    """Write GAME's texts to NAME.CODE.po, to be translated into the language CODE, such as de or pt-BR."""
    with progress() as step:
        from aids.commands.translating import translate_game

        faults, lines = translate_game(game, code, house_rules, root, step)
    show_faults(faults)
    for line in lines:
        say(line)


@click.command(short_help="Print the JSON Schema of game files.")
def schema() -> None:
    """Print the JSON Schema of game files and house rules, with which an editor completes keys."""
    from aids.blocks import KINDS
    from aids.format.schema import schema_text

    click.echo(schema_text(KINDS), nl=False)


@click.group(
    cls=Commands,
    commands=[build, printed, list_, check, new, edit, preview, translate, calibrate, icons, schema],
    epilog=_EXAMPLES,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": WIDEST_LINE},
)
@click.version_option(__version__, prog_name="player-aids", message="%(prog)s %(version)s")
def main() -> None:
    """Printable summary sheets and cards for board games, from YAML, with your house rules."""


def _show(report: Report) -> None:
    show_faults(report.warnings)
    for made in report.made:
        first, *others = made.files
        if others:
            say(f"Wrote {first} and {len(others)} more, up to {others[-1].name}")
        else:
            say(f"Wrote {first}")
        say_wrapped(made.advice, indent=4)
    if report.aids:
        say()
    for aid in report.aids:
        faces = counted(aid.faces, "face")
        full = f"{100 * aid.fullness:.0f} % full"
        if aid.most_blank is not None and aid.faces > 1:
            full += f" (emptiest face {100 * aid.most_blank:.0f} % blank)"
        say(f"{aid.game}/{aid.id}: {aid.type_size:g} pt type, {faces} of {aid.size}, {full}")
    for position, note in enumerate(report.notes):
        if position or report.made:
            say()
        say_wrapped(note, indent=0)


@contextmanager
def _one_build() -> Iterator[None]:
    """Savings for a process that imports the stages inside this, in one thread, and ends when its build does."""
    # reportlab imports it, though few builds have a picture. This saves 6 % of the CPU time for one sheet.
    _import_on_first_use("PIL.Image")
    yield
    # Or the last collections would walk every object, on the way out. This saves 20 % for one sheet.
    gc.freeze()


def _import_on_first_use(name: str) -> None:
    if name not in sys.modules and (spec := find_spec(name)) and spec.loader:
        spec.loader = LazyLoader(spec.loader)
        module = sys.modules[name] = module_from_spec(spec)
        spec.loader.exec_module(module)
        package, _, child = name.rpartition(".")
        setattr(sys.modules[package], child, module)
