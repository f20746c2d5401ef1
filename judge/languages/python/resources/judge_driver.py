"""Calls a solution's function on each set of arguments on stdin, and answers on descriptor 3.

It runs before every case, so it imports as little as it can.
"""

import posix
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from struct import error as OutOfRange
    from struct import pack, unpack_from
    from types import CodeType
    from typing import Any
else:
    from _struct import error as OutOfRange
    from _struct import pack, unpack_from

OUR_FRAMES = 7
CODES = {"bool": "?", "int": "i", "long": "q", "double": "d"}
SIZES = {"bool": 1, "int": 4, "long": 8, "double": 8}
USUAL_TYPES: "dict[str, set[type]]" = {
    "bool": {bool},
    "int": {int},
    "long": {int},
    "double": {int, float},
}
NO_NODE = 2**32
MOST_SHARED_NODES = 2**20
# Numbers are packed so many at a time: PyPy keeps them bare in a list, but boxes them in a tuple.
BATCH = 4096
# The outer levels of an answer in which order is free. The judge leaves it unset for a checker.
UNORDERED_LEVELS = int(posix.environ.get(b"JUDGE_UNORDERED_LEVELS", sys.maxsize))


class WrongAnswer(Exception):
    pass


class WrongType(WrongAnswer):
    def __init__(self, value: object, kind: str) -> None:
        super().__init__(f"returned {value!r:.80} where the signature has {kind}")


class ListNode:
    def __init__(self, val: "Any" = 0, next: "Any" = None) -> None:
        self.val = val
        self.next = next


class TreeNode:
    def __init__(self, val: "Any" = 0, left: "Any" = None, right: "Any" = None) -> None:
        self.val = val
        self.left = left
        self.right = right


class Node:
    def __init__(self, val: "Any" = 0, children: "Any" = None) -> None:
        self.val = val
        self.children = [] if children is None else children


NODES = {"ListNode": ListNode, "TreeNode": TreeNode, "Node": Node}


def linked(values: "list[int]", kind: str, make: "Any") -> object:
    nodes: list[Any] = []
    # The solution's own class may have no defaults for its links.
    start = make.__init__ if hasattr(make.__init__, "__code__") else Node.__init__
    links = (None,) * (start.__code__.co_argcount - len(start.__defaults__ or ()) - 2)
    for at, value in enumerate(values):
        if value == NO_NODE:
            continue
        node = make(value, *links)
        if kind == "Node":
            node.children = []
        if not at:
            pass
        elif kind == "ListNode":
            nodes[-1].next = node
        elif kind == "Node":
            nodes[at - len(nodes) - 1].children.append(node)
        elif at % 2:
            nodes[at // 2].left = node
        else:
            nodes[at // 2 - 1].right = node
        nodes.append(node)
    return nodes[0] if nodes else None


def flattened(first: object, kind: str, may_repeat: int) -> "list[object]":
    queue: list[Any] = [] if first is None else [first]
    seen = set()
    for at, node in enumerate(queue):
        if node is None:
            continue
        if kind == "ListNode":
            # Floyd's test, since a set would take more of the memory limit than the list does.
            may_repeat -= at > 0 and queue[at // 2] is node
        else:
            may_repeat -= id(node) in seen
            seen.add(id(node))
        if may_repeat < 0:
            raise WrongAnswer("the answer has a cycle, or a node that is reached twice")
        try:
            if type(node.val) is not int or not -(2**31) <= node.val < 2**31:
                packed_number(node.val, "int")
            if kind == "TreeNode":
                queue += (node.left, node.right)
            elif kind == "Node":
                if None in (node.children or ()):
                    raise WrongType(None, kind)
                queue += (None, *(node.children or ()))
            elif node.next is not None:
                queue.append(node.next)
        except (AttributeError, TypeError):
            raise WrongType(node, kind) from None
    return [NO_NODE if node is None else node.val for node in queue]


class Reader:
    def __init__(self, data: bytes) -> None:
        self.data = data
        self.at = 0
        self.scope: dict[str, Any] = {}

    def numbers(self, kind: str, count: int) -> "list[Any]":
        if count > BATCH:
            items: list[Any] = []
            while len(items) < count:
                items += self.numbers(kind, min(BATCH, count - len(items)))
            return items
        start = self.at
        self.at += count * SIZES[kind]
        return list(unpack_from(f"<{count}{CODES[kind]}", self.data, start))

    def text(self, size: int) -> str:
        self.at += size
        return self.data[self.at - size : self.at].decode("utf-8", "surrogateescape")

    def take(self, kind: str) -> object:
        if kind in CODES:
            return self.numbers(kind, 1)[0]
        if kind == "char":
            return self.text(1)
        count = self.numbers("int", 1)[0]
        if kind == "string":
            return self.text(count)
        if kind in NODES:
            values = self.numbers("int" if kind == "ListNode" else "long", count)
            return linked(values, kind, self.scope[kind])
        item = kind[:-2]
        if item in CODES:
            return self.numbers(item, count)
        if item == "char":
            return list(self.text(count))
        return [self.take(item) for _ in range(count)]


def packed_number(value: object, kind: str) -> bytes:
    if getattr(value, "ndim", 0):
        raise WrongType(value, kind)
    number = value.item() if hasattr(value, "dtype") and hasattr(value, "item") else value
    is_number = hasattr(number, "__float__") and isinstance(number, bool) == (kind == "bool")
    try:
        if is_number and (kind == "double" or isinstance(number, int)):
            return pack("<" + CODES[kind], number)
    except (OutOfRange, OverflowError):
        pass
    raise WrongType(value, kind)


def packed_numbers(items: "list[object]", kind: str) -> bytes:
    if len(items) > BATCH:
        starts = range(0, len(items), BATCH)
        return b"".join([packed_numbers(items[at : at + BATCH], kind) for at in starts])
    if set(map(type, items)) <= USUAL_TYPES[kind]:
        try:
            return pack(f"<{len(items)}{CODES[kind]}", *items)
        except (OutOfRange, OverflowError):
            pass
    return b"".join([packed_number(item, kind) for item in items])


def has_shape_of(value: object, kind: str) -> bool:
    """An empty numpy array has no items to show its shape by."""
    return 0 < getattr(value, "ndim", 1) <= kind.count("[]")


def require_order(value: object, kind: str) -> None:
    if isinstance(value, (set, frozenset)) or hasattr(value, "__next__"):
        name = type(value).__name__
        raise WrongAnswer(f"returned a {name} where the signature has {kind}; return a list")


def put(value: object, kind: str, out: bytearray, may_repeat: int = 0, level: int = 1) -> None:
    if kind in CODES:
        out += packed_number(value, kind)
    elif kind in NODES:
        items = flattened(value, kind, may_repeat)
        out += pack("<I", len(items))
        out += packed_numbers(items, "int" if kind == "ListNode" else "long")
    elif kind == "char" and isinstance(value, str) and len(value) == 1 and value < "\x80":
        out += value.encode()
    elif kind == "string" and isinstance(value, str):
        text = value.encode("utf-8", "surrogateescape")
        out += pack("<I", len(text)) + text
    elif kind.endswith("[]") and hasattr(value, "__iter__") and not isinstance(value, dict):
        if (isinstance(value, str) and kind != "char[]") or not has_shape_of(value, kind):
            raise WrongType(value, kind)
        if level > UNORDERED_LEVELS and type(value) is not list:
            require_order(value, kind)
        items = list(value)
        out += pack("<I", len(items))
        if kind[:-2] in CODES:
            out += packed_numbers(items, kind[:-2])
        else:
            may_repeat = 0 if kind == "ListNode[]" else MOST_SHARED_NODES
            for item in items:
                put(item, kind[:-2], out, may_repeat, level + 1)
    else:
        raise WrongType(value, kind)


def show_failure(kind: type, error: BaseException, trace: object) -> None:
    """Leaves the driver's frames out, and shows the solution's lines."""
    import traceback

    frames = error.__traceback__
    while frames and frames.tb_frame.f_code.co_filename.endswith(("_main.py", "_driver.py")):
        frames = frames.tb_next
    traceback.print_exception(kind, error, frames or error.__traceback__, limit=-100)


def lift_limit_on_c_calls() -> None:
    """Lets recursion through C code, such as @cache or sum(), go as deep as the stack allows.

    CPython 3.12 and 3.13 stop it after a few thousand calls, and have no setting for that. The
    count is a field of the thread's state whose place differs between releases, so it is found as
    the one field that Py_EnterRecursiveCall lowers by one.
    """
    if sys.implementation.name != "cpython" or sys.version_info[:2] not in ((3, 12), (3, 13)):
        return
    try:
        import ctypes
    except ImportError:
        return
    api = ctypes.pythonapi
    state = ctypes.PYFUNCTYPE(ctypes.c_void_p)(("PyThreadState_Get", api))()
    fields = (ctypes.c_int * 24).from_address(state)
    before = fields[:]
    api.Py_EnterRecursiveCall(b"")
    during = fields[:]
    api.Py_LeaveRecursiveCall()
    lowered = [at for at in range(len(before)) if during[at] == before[at] - 1]
    if len(lowered) == 1:
        fields[lowered[0]] = 2**30


def load(folder: str, imports: "CodeType", code: "CodeType") -> "dict[str, Any]":
    """Returns the solution's globals."""
    set_limit = sys.setrecursionlimit
    set_limit(10**7)
    lift_limit_on_c_calls()
    # A limit that the solution sets is for its own frames.
    sys.setrecursionlimit = lambda limit: set_limit(min(limit + OUR_FRAMES, 2**31 - 1))
    module = sys.modules["solution"] = type(sys)("solution")
    module.__file__ = f"{folder}/{code.co_filename}"
    sys.argv[:] = [module.__file__]
    vars(module).update(NODES)
    exec(imports, vars(module))
    exec(code, vars(module))
    return vars(module)


def methods_in(types: "tuple[str, ...]") -> "list[list[str]]":
    """Each is a name, the result's type and the parameters'. signature_types() has the form."""
    return [method.split() for method in " ".join(types).split(".")[1:]]


def changed(arguments: "list[Any]", kinds: "list[str]", result: "Any") -> "tuple[object, str]":
    """The parameter that is the answer, and its type."""
    value, kind = next(pair for pair in zip(arguments, kinds) if pair[1][0] in "=:")
    if kind[0] == "=":
        return value, kind[1:]
    packed_number(result, "int")
    if not 0 <= result <= len(value):
        raise WrongAnswer("returned a length that the array does not have")
    return value[:result], kind[1:]


def answer_calls(reader: Reader, owner: "Any", methods: "list[list[str]]", out: bytearray) -> None:
    count = reader.numbers("int", 1)[0]
    out += pack("<I", count)
    instance = None
    for call in range(count):
        index = reader.numbers("int", 1)[0]
        name, result, *parameters = methods[index]
        arguments = [reader.take(kind) for kind in parameters]
        if index:
            value = getattr(instance, name)(*arguments)
        else:
            instance = owner(*arguments)
        out += pack("<I", index)
        try:
            if result != "void":
                put(value, result, out)
        except WrongAnswer as error:
            raise WrongAnswer(f"call {call + 1}: {error}") from None


def run(folder: str, entry: str, imports: "CodeType", code: "CodeType", *types: str) -> None:
    with open(0, "rb", closefd=False) as stdin:
        reader = Reader(stdin.read())
    sys.excepthook = show_failure
    scope = reader.scope = load(folder, imports, code)
    if not entry:
        raise RuntimeError("the file failed to load the first time that it was tried")
    owner, _, name = entry.rpartition(".")
    result, *parameters = types
    while True:
        out = bytearray(b"V")
        try:
            if result[0] == ".":
                answer_calls(reader, scope[name], methods_in(types), out)
            else:
                arguments = [reader.take(kind.lstrip("=:")) for kind in parameters]
                if reader.at >= len(reader.data):
                    reader.data = b""
                value = (getattr(scope[owner](), name) if owner else scope[name])(*arguments)
                if any(kind[0] in "=:" for kind in parameters):
                    put(*changed(arguments, parameters, value), out)
                else:
                    put(value, result, out)
        except WrongAnswer as error:
            out = bytearray(b"E" + str(error).encode("utf-8", "replace"))
        with open(3, "wb", closefd=False) as answer:
            answer.write(out)
        if reader.at >= len(reader.data) or out.startswith(b"E"):
            return
