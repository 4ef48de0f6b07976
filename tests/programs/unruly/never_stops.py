"""Reads nothing and waits, as does a child of its own. Both leave their ids in the given file."""

import os
import subprocess
import sys
import time

child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(300)"])
with open(sys.argv[1], "a") as ids:
    print(os.getpid(), child.pid, file=ids)
time.sleep(300)
