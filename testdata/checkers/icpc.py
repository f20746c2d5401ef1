import sys
from pathlib import Path

n, expected = (int(Path(name).read_text()) for name in sys.argv[1:3])
assert n % expected == 0
got = int(sys.stdin.read())
if 1 < got < n and n % got == 0:
    sys.exit(42)
Path(sys.argv[3], "judgemessage.txt").write_text(f"{got} will not do\n")
sys.exit(43)
