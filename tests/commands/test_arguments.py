import inspect
from fractions import Fraction
from pathlib import Path

import pytest

import aids
from tests.support import one_rule

SWITCHES = {"reverse", "ink_saver", "changed", "strict", "press"}
ARGUMENTS = [
    pytest.param(function, name, id=f"{function.__name__}-{name}")
    for function in (aids.build, aids.check)
    for name in inspect.signature(function).parameters
    if name not in SWITCHES
]


@pytest.mark.parametrize(("function", "name"), ARGUMENTS)
def test_a_wrong_type_is_a_value_error(function, name):
    first, *_ = inspect.signature(function).parameters
    for wrong in (object(), [None], b"bytes", 1j, {1: 2}, 10**400):
        with pytest.raises(ValueError, match=name.rstrip("s").replace("_", ".")):
            function(**{first: one_rule("text: Words"), name: wrong})


def test_loose_types_that_make_sense_are_taken():
    options = {"copies": 2.0, "bleed": Fraction(5, 2), "offset": ["1", 0], "strict": 1, "size": "", "paper": False}
    assert aids.build(iter([one_rule("text: Words")]), out=Path("here"), methods={"single"}, **options).files
