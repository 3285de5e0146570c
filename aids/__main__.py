from aids.cli import main

main(prog_name="player-aids")
