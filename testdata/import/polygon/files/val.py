import sys

sys.exit(0 if 2 <= int(input()) <= 101 else 3)
