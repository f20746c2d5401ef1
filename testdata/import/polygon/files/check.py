import sys
from pathlib import Path

total = int(Path(sys.argv[1]).read_text())
parts = [int(word) for word in Path(sys.argv[2]).read_text().split()]
if len(parts) != 2 or min(parts) < 1 or sum(parts) != total:
    sys.exit("wrong answer the parts do not make the whole")
