"""Starts a script that changes sys.path, so that each folder on it leads to the judge's copy.

The copies lie below judge_outside/, under their whole paths. judge_folders names the script's own
folder, and the one that the user is in.
"""

import builtins
import os
import sys
from importlib.machinery import PathFinder
from types import ModuleType
from typing import Any

PROGRAM = os.path.dirname(__file__)
COPIES = PROGRAM + "/judge_outside"
SCRIPT = PROGRAM + "/judge_source.py"
with open(PROGRAM + "/judge_folders") as folders:
    HOME, CURRENT = folders.read().splitlines()


def places_for(entry: str) -> "list[str]":
    if entry.startswith(PROGRAM):
        return [os.path.normpath(entry)]
    if os.path.isabs(entry) and not entry.startswith(os.getcwd()):
        return [entry, COPIES + os.path.normpath(entry)]
    relative = os.path.relpath(entry or ".")
    return [os.path.normpath(f"{COPIES}{start}/{relative}") for start in (CURRENT, HOME)]


class CopyFinder(PathFinder):
    @classmethod
    def find_spec(cls, fullname: str, path: Any = None, target: Any = None) -> Any:
        if path is None:
            path = [place for entry in sys.path for place in places_for(str(entry))]
        return super().find_spec(fullname, path, target)


def start() -> None:
    finders: Any = sys.meta_path
    finders[finders.index(PathFinder)] = CopyFinder
    sys.path.insert(0, COPIES + HOME)
    sys.argv[0] = f"{COPIES}{HOME}/{os.path.basename(SCRIPT)}"
    main = sys.modules["__main__"] = ModuleType("__main__")
    vars(main).update(__file__=sys.argv[0], __builtins__=builtins)
    with open(SCRIPT, "rb") as source:
        code = compile(source.read(), SCRIPT, "exec", dont_inherit=True)
    exec(code, vars(main))


launcher = sys.modules["__main__"]
start()
