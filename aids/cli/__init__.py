"""The command line. Each command imports its stages only when it runs, so that none waits for another's."""

from __future__ import annotations

import click

from aids import __version__
from aids.cli.authoring import edit, icons, list_, new, preview, schema
from aids.cli.console import WIDEST_LINE, Commands
from aids.cli.printing import build, calibrate, check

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


@click.group(
    cls=Commands,
    commands=[build, list_, check, new, edit, preview, calibrate, icons, schema],
    epilog=_EXAMPLES,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": WIDEST_LINE},
)
@click.version_option(__version__, prog_name="player-aids", message="%(prog)s %(version)s")
def main() -> None:
    """Printable summary sheets and cards for board games, from YAML, with your house rules."""
