"""COMMAND... Runs it, and prints its seconds by the clock and of CPU time, and its peak in MiB.

A child's peak never reads below that of its parent, so the parent is this small script.
"""

import os
import sys
import time

start = time.perf_counter()
to_stderr = [(os.POSIX_SPAWN_DUP2, 2, 1)]
child = os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ, file_actions=to_stderr)
_, status, usage = os.wait4(child, 0)
unit = 2**20 if sys.platform == "darwin" else 2**10
print(time.perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / unit)
sys.exit(bool(status))
