"""The build, from a game's files to the files to print. Start at `run.py`, which has the stages in order."""
