"""The program as a process of its own."""

import gc


def run() -> None:
    # What imports make is never garbage. Not searching it saves 1 % of the instructions for one sheet.
    gc.disable()
    from aids.cli import main

    gc.freeze()
    gc.enable()
    main(prog_name="player-aids")


if __name__ == "__main__":
    run()
