# Sourced by the other scripts. `prepare EXTRA` makes .venv if need be, installs into it and sets $python.

root=$(CDPATH='' cd -- "$(dirname -- "$0")/.." && pwd)

find_python() {
    for name in python3.11 python3 python python3.12 python3.13 python3.14; do
        if "$name" -c 'import sys; sys.exit(sys.version_info < (3, 11))' >/dev/null 2>&1; then
            echo "$name"
            return
        fi
    done
    echo "player-aids needs Python 3.11 or later: https://www.python.org/downloads/" >&2
    return 1
}

venv_python() {
    if [ -d "$root/.venv/Scripts" ]; then echo "$root/.venv/Scripts/python"; else echo "$root/.venv/bin/python"; fi
}

prepare() {
    python=$(venv_python)
    stamp="$root/.venv/installed${1:+-$1}"
    # With the folder's path, since an installation in a clone that was moved points to the old place.
    wanted=$({ echo "$root"; cat "$root/pyproject.toml" "$root/scripts/constraints.txt"; } | cksum)
    if [ -x "$python" ] && [ "$(cat "$stamp" 2>/dev/null)" = "$wanted" ]; then
        return
    fi
    echo "Installing into .venv; this happens once." >&2
    if ! "$python" -m pip --version >/dev/null 2>&1; then
        base=$(find_python)
        "$base" -m venv --clear "$root/.venv"
        python=$(venv_python)
    fi
    (cd "$root" && "$python" -m pip install --quiet --disable-pip-version-check \
        --constraint scripts/constraints.txt --editable ".${1:+[$1]}" >&2)
    echo "$wanted" >"$stamp"
}
