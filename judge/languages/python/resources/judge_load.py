"""Loads a solution as the driver will, and looks in it for the function.

judge_load.py FILE CLASS NAME TYPE...

It answers as `Loading` in build_plan.h describes. The first line holds what judge_main.py runs.
"""

import __future__

import builtins
import dis
import marshal
import os
import sys
from types import CodeType, FunctionType

from judge_check import compiled

# LeetCode has these in scope, with all their names. An earlier module wins a shared name.
OPEN_MODULES = (
    "collections functools itertools heapq bisect math operator copy string typing random "
    "statistics re datetime json sys io"
).split()
SORTED_CONTAINERS = {"SortedDict", "SortedKeyList", "SortedList", "SortedSet"}
VARARGS = 4


def global_names(code: CodeType) -> "set[str]":
    loads = [it for it in dis.get_instructions(code) if it.opname in ("LOAD_GLOBAL", "LOAD_NAME")]
    # PyPy 3.11's dis decodes the index as CPython does, and so gives the wrong name.
    is_pypy = sys.implementation.name == "pypy"
    names = {code.co_names[load.arg or 0] if is_pypy else load.argval for load in loads}
    return names.union(*(global_names(it) for it in code.co_consts if isinstance(it, CodeType)))


def missing_imports(code: CodeType) -> str:
    """Imports only the names that are used, since each module costs every run some time."""
    names = global_names(code)
    names -= {*dir(builtins), *(getattr(inner, "co_name", "") for inner in code.co_consts)}
    lines = ["import " + name for name in sorted(names.intersection(OPEN_MODULES))]
    lines += [f"from sortedcontainers import {each}" for each in sorted(names & SORTED_CONTAINERS)]
    lines += ["import sortedcontainers"] * ("sortedcontainers" in names)
    names.difference_update(OPEN_MODULES, SORTED_CONTAINERS, ("ListNode", "TreeNode", "Node"))
    for name in OPEN_MODULES:
        if not names:
            break
        library = __import__(name)
        found = names.intersection(getattr(library, "__all__", dir(library)))
        lines += [f"from {name} import {each}" for each in sorted(found)]
        names -= found
    return "\n".join(lines)


def accepts(function: object, count: int) -> bool:
    """A wrapper that takes anything answers for what it wraps."""
    while not isinstance(function, FunctionType) or function.__code__.co_flags & VARARGS:
        if not hasattr(function, "__wrapped__"):
            break
        function = function.__wrapped__
    if not isinstance(function, FunctionType):
        return callable(function) and not isinstance(function, type)
    code = function.__code__
    least = code.co_argcount - len(function.__defaults__ or ())
    return least <= count and (count <= code.co_argcount or bool(code.co_flags & VARARGS))


def has_method(owner: object, name: str, count: int) -> bool:
    """One that a library's class hands down does not count."""
    for base in owner.__mro__ if isinstance(owner, type) else ():
        if name in vars(base):
            method = vars(base)[name]
            count += not isinstance(method, staticmethod)
            return is_own(base) and accepts(getattr(method, "__func__", method), count)
    return False


def is_own(value: object) -> bool:
    module = sys.modules.get(getattr(value, "__module__", None) or "")
    return os.path.dirname(getattr(module, "__file__", None) or "") == os.path.dirname(__file__)


def is_assigned(name: str, code: CodeType) -> bool:
    """Whether the source binds the global other than by an import."""
    steps = [step for step in dis.get_instructions(code) if step.opname != "EXTENDED_ARG"]
    return any(
        step.argval == name
        and step.opname in ("STORE_NAME", "STORE_GLOBAL")
        and not steps[at - 1].opname.startswith("IMPORT")
        for at, step in enumerate(steps)
    )


def find(scope: "dict[str, object]", code: CodeType, owner: str, name: str, count: int) -> str:
    for each in (owner, "Solution"):
        if has_method(scope.get(each), name, count):
            return f"{each}.{name}"
    free = scope.get(name)
    is_defined = is_own(free) or is_assigned(name, code)
    return name if is_defined and accepts(free, count) else "none"


def find_class(scope: "dict[str, object]", methods: "list[list[str]]") -> str:
    name = methods[0][0]
    fits = all(has_method(scope.get(name), each[0], len(each) - 2) for each in methods[1:])
    return name if fits else "none"


def main(file: str, owner: str, name: str, *types: str) -> None:
    # Annotations are left as text, so that `List[int]` does not cost the import of typing.
    code = compiled(file, __future__.annotations.compiler_flag)
    imports = compile(missing_imports(code), "judge_imports", "exec")
    driver = compiled("judge_driver.py")
    answer = os.dup(3)
    with open(answer, "w", closefd=False) as first:
        print(marshal.dumps((driver, imports, code, *types)).hex(), file=first)
    tools: dict = {}  # type: ignore[type-arg]
    exec(driver, tools)
    try:
        scope = tools["load"](os.path.dirname(__file__), imports, code)
    except SystemExit:
        scope = vars(sys.modules["solution"])
    methods = tools["methods_in"](types)
    count = len(types) - 1
    found = find_class(scope, methods) if methods else find(scope, code, owner, name, count)
    os.write(answer, found.encode() + b"\n")


main(*sys.argv[1:])
