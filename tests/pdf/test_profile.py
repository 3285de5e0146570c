from pathlib import Path

import pdfplumber
import pytest
from PIL import ImageCms
from pypdf import PdfReader

import aids
from tests.support import ROOT, one_rule

FOGRA = (ROOT / "aids/pdf/profile/FOGRA39L_coated.icc").read_bytes()
SWOP = (ROOT / "aids/pdf/profile/SWOP_TR003_coated_3.icc").read_bytes()


def build(**options):
    return aids.build(one_rule("text: Words", "aids: [{id: a, size: poker}]"), **options)


def intent(report):
    return PdfReader(report.files[0]).root_object["/OutputIntents"][0]


def fills(report):
    with pdfplumber.open(report.files[0]) as pdf:
        return [rect["non_stroking_color"] for page in pdf.pages for rect in page.rects]


def test_drivethrucards_gets_swop():
    found = intent(build(service="drivethrucards"))
    assert (found["/OutputConditionIdentifier"], found["/DestOutputProfile"].get_data()) == ("CGATS TR 003", SWOP)


@pytest.mark.parametrize(
    ("options", "data", "name"),
    [({"methods": "press"}, SWOP, "SWOP TR003 Coated"), ({"service": "drivethrucards"}, FOGRA, "FOGRA39L Coated")],
    ids=["press", "service"],
)
def test_a_shops_profile_separates_the_colours_and_is_named(options, data, name):
    usual = fills(build(**options))
    Path("shop.icc").write_bytes(data)
    report = build(profile="shop.icc", strict=True, **options)
    assert (intent(report)["/Info"], intent(report)["/DestOutputProfile"].get_data()) == (name, data)
    assert name in report.made[0].advice and fills(report) != usual


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes(), "not for CMYK printing"),
        (SWOP.replace(b"prtr", b"scnr", 1), "not for CMYK printing"),
        (SWOP[:2000], "damaged"),
        (SWOP[:-100], "damaged"),
        (b"", "damaged"),
        (b"words" * 100, "damaged"),
    ],
    ids=["screen", "scanner", "start", "most", "empty", "text"],
)
def test_an_unfit_profile_is_refused(cli, harbour, data, said):
    Path("shop.icc").write_bytes(data)
    message = cli("build", harbour, "--method", "press", "--profile", "shop.icc", status=1).stderr
    assert message.startswith("shop.icc: error: ") and said in message and not Path("output").exists()


def test_a_profile_too_new_for_the_standard_gets_a_warning():
    Path("shop.icc").write_bytes(SWOP[:8] + b"\x04" + SWOP[9:])
    (warning,) = build(methods="press", profile="shop.icc").warnings
    assert "ICC version 4" in warning.message
