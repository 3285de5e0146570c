"""How often the phone page's search has a right rule among its first three.

    .venv/bin/python -m tests.outputs.phone.questions FILE.json [--misses]

The file lists questions, each with `game`, `question` and `answers`, which are the anchors of the right rules.
"""

import argparse
import json
import re
import subprocess
import tempfile
from pathlib import Path

import aids

FIRST = 3


def missed(questions, folder, with_keywords):
    """The questions that fail, each with the anchors that came first."""
    pages = {}
    for game in {one["game"] for one in questions}:
        pages[game] = page = aids.build(game, formats="html", out=folder).files[0]
        if not with_keywords:
            page.write_text(re.sub(r' data-keywords="[^"]*"', "", page.read_text("utf-8")), "utf-8")
    lines = [json.dumps({"page": str(pages[one["game"]]), "query": one["question"]}) for one in questions]
    command = ["node", Path(__file__).with_name("rank.mjs")]
    answers = subprocess.check_output(command, input="\n".join(lines), encoding="utf-8").splitlines()
    firsts = [[found["anchor"] for found in json.loads(answer)[:FIRST]] for answer in answers]
    return [(one, first) for one, first in zip(questions, firsts, strict=True) if not set(first) & set(one["answers"])]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--misses", action="store_true", help="list the questions that fail")
    options = parser.parse_args()
    questions = json.loads(options.file.read_text("utf-8"))
    for name, with_keywords in (("with keywords", True), ("without keywords", False)):
        with tempfile.TemporaryDirectory() as folder:
            misses = missed(questions, folder, with_keywords)
        right = len(questions) - len(misses)
        print(f"{name}: {right} of {len(questions)} in the first three ({right / len(questions):.0%})")
        for one, first in misses if options.misses else ():
            print(f"  {one['question']}: {' '.join(first)}")


if __name__ == "__main__":
    main()
