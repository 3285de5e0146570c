from hashlib import sha256

from tests.promises import FOLDER


def test_no_stored_file_was_edited_added_or_removed():
    listed = {}
    for line in (FOLDER / "SHA256SUMS").read_text(encoding="utf-8").splitlines():
        digest, name = line.split()
        listed[name] = digest
    found = {
        path.relative_to(FOLDER).as_posix(): sha256(path.read_bytes()).hexdigest()
        for folder in ("format-1", "expected")
        for path in (FOLDER / folder).rglob("*")
        if path.is_file() and not path.name.startswith(".")
    }
    assert found == listed, "These files stand for what users have stored: mend the program, not them."
