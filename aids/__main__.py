"""The program as a process of its own."""

import gc

_RARE_THRESHOLD = 500_000
"""New objects between two collections."""


def run() -> None:
    # What imports make is never garbage, and nothing needs collecting on the way out.
    gc.set_threshold(_RARE_THRESHOLD)
    from aids.cli import main

    try:
        main(prog_name="player-aids")
    finally:
        gc.freeze()


if __name__ == "__main__":
    run()
