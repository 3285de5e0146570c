"""Command lines for the user to copy."""

from __future__ import annotations

import os
import re


def shell_word(argument: str) -> str:
    """An argument as it must be typed, in double quotes if need be: the one kind that every shell takes."""
    if re.fullmatch(r"[\w./:,+@-]+", argument):
        return argument
    if os.name != "nt":
        argument = re.sub(r'[\\"$`]', r"\\\g<0>", argument)
    return f'"{argument}"'
