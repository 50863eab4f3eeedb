"""A Jungle player that lets Sette choose, and fails at its Nth `go` of each game: mock_jungle.py N"""

import os
import subprocess
import sys

engine = subprocess.Popen([os.environ["SETTE"]], stdin=subprocess.PIPE, text=True)
searches = 0
for line in sys.stdin:
    searches = 0 if line.startswith("ucinewgame") else searches + line.startswith("go")
    if line.startswith("go") and searches == int(sys.argv[1]):
        sys.exit(3)
    print(line, end="", file=engine.stdin, flush=True)
