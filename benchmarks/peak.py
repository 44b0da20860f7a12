"""Run a command, and print its peak memory in bytes to stderr.

A child's peak starts from its parent's size, so the parent has to be a small process like this.
"""

import resource
import subprocess
import sys

subprocess.run(sys.argv[1:], check=True)
peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
print(peak if sys.platform == "darwin" else peak * 1024, file=sys.stderr)
