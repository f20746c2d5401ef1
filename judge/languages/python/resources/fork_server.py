"""A warm interpreter that forks a fresh copy of itself for each run.

It is run with -c. launcher/fork_server.h gives the messages. A copy confines itself, makes the
interpreter look as if it had just been started on the script, and ends as such a one would.
"""

import _socket  # type: ignore[import-not-found,unused-ignore]
import _thread
import atexit
import builtins
import ctypes
import gc
import io
import itertools
import os
import struct
import sys
from types import CodeType, FunctionType, ModuleType
from typing import Any

# Importing these would cost most solutions more than they take to run.
PRELOADED = ("bisect", "collections", "functools", "heapq", "math", "typing")

FILES = (io.FileIO, io.BufferedReader, io.BufferedWriter)
STREAMS = 4
MOST_DESCRIPTORS = STREAMS + 2
PR_SET_PDEATHSIG, SIGKILL = 1, 9
SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_SPEC_ALLOW = 1, 4
HEADER = struct.Struct("=x4q")

libc = ctypes.CDLL(None, use_errno=True)
syscall, prctl, word = libc.syscall, libc.prctl, ctypes.c_long
leave = libc.exit
own_streams: "list[object]" = []


def fork_copies(launcher: _socket.socket) -> None:
    """Returns in each copy, and never in the server."""
    while pid := os.fork():
        _, status, usage = os.wait4(pid, 0)
        cpu_time = round((usage.ru_utime + usage.ru_stime) * 1e6)
        launcher.send(struct.pack("3q", status, cpu_time, usage.ru_maxrss))


def require(result: int, step: str) -> None:
    if result != 0:
        raise OSError(ctypes.get_errno(), step)


def install_filter(call: int, instructions: bytes) -> int:
    address = ctypes.c_void_p.from_buffer(ctypes.c_char_p(instructions)).value
    program = struct.pack("HP", len(instructions) // 8, address)
    mode, flags = word(SECCOMP_SET_MODE_FILTER), word(SECCOMP_FILTER_FLAG_SPEC_ALLOW)
    return int(syscall(word(call), mode, flags, program))


def words_in(message: bytes, at: int) -> "list[str]":
    words = []
    at += 8
    while at < len(message):
        (size,) = struct.unpack_from("=q", message, at)
        words.append(os.fsdecode(message[at + 8 : at + 8 + size]))
        at += 8 + size
    return words


def confine(launcher: _socket.socket) -> "list[str]":
    """Returns the run's command."""
    require(prctl(PR_SET_PDEATHSIG, word(SIGKILL)), "prctl")
    launcher.send(struct.pack("q", os.getpid()))
    size = launcher.recv_into(bytearray(1), 1, _socket.MSG_PEEK | _socket.MSG_TRUNC)
    message, rights, _, _ = launcher.recvmsg(size, _socket.CMSG_SPACE(4 * MOST_DESCRIPTORS))
    descriptors = list(memoryview(rights[0][2]).cast("i"))
    scratch, *rulesets = descriptors[STREAMS:]
    seccomp, restrict_self, needs_seccomp, filter_size = HEADER.unpack_from(message)
    filter_end = HEADER.size + filter_size

    for number in range(STREAMS):
        os.dup2(descriptors[number], number)
    os.fchdir(scratch)
    for ruleset in rulesets:
        require(syscall(word(restrict_self), word(ruleset), word(0)), "Landlock")
    require(install_filter(seccomp, message[HEADER.size : filter_end]) * needs_seccomp, "seccomp")
    for descriptor in descriptors:
        os.close(descriptor)
    return words_in(message, filter_end)


def reopen_streams() -> None:
    """The server's stream objects remember that they were opened on /dev/null."""
    for number, name in enumerate(("stdin", "stdout", "stderr")):
        old = getattr(sys, name)
        raw = io.FileIO(number, "wb" if number else "rb", closefd=False)
        raw.name = f"<{name}>"
        binary: Any = raw
        if not (number and old.write_through):
            binary = io.BufferedWriter(raw) if number else io.BufferedReader(raw)
        by_line = old.line_buffering or raw.isatty()
        stream = io.TextIOWrapper(
            binary, old.encoding, old.errors, "\n", by_line, old.write_through
        )
        own_streams.extend((raw, binary, stream))
        vars(stream)["mode"] = old.mode
        setattr(sys, name, stream)
        setattr(sys, f"__{name}__", stream)


def make_way_for_modules_in(folder: str) -> None:
    """A script's own heapq.py comes before the standard one, which the server has imported."""
    if any(name.partition(".")[0] in sys.modules for name in os.listdir(folder)):
        loaded = list(sys.modules)
        # That is the server's first import. A fresh interpreter has those before it too.
        for name in loaded[loaded.index("_socket") :]:
            del sys.modules[name]


def become_script(command: "list[str]") -> "tuple[CodeType, dict[str, object]]":
    """Returns its code and its globals."""
    sys.argv[:] = command[sys.orig_argv.index("-c") :]
    script = sys.argv[0]
    if adds_script_folder:
        sys.path.insert(0, os.path.dirname(script))
        make_way_for_modules_in(sys.path[0])
    main = ModuleType("__main__")
    vars(main).update(__file__=script, __builtins__=builtins, __cached__=None, __annotations__={})
    sys.modules["__main__"] = main
    with open(script, "rb") as source:
        return compile(source.read(), script, "exec", dont_inherit=True), vars(main)


def hide_our_frame() -> None:
    """The script runs one frame deeper than it would alone, so its limit is one more."""
    get_limit, set_limit = sys.getrecursionlimit, sys.setrecursionlimit
    sys.getrecursionlimit = lambda: get_limit() - 1
    sys.setrecursionlimit = lambda limit: set_limit(limit + (0 < limit < 2**31 - 1))
    sys.setrecursionlimit(get_limit())


def await_run() -> "tuple[CodeType, dict[str, object]]":
    launcher = _socket.socket(_socket.AF_UNIX, _socket.SOCK_SEQPACKET, 0, os.dup(3))
    for name in PRELOADED:
        __import__(name)
    # The first call sets up all the types of `ast`.
    compile(b"", "", "exec")
    hide_our_frame()
    # A copy's collector then leaves the server's pages alone, and they need not be copied.
    gc.freeze()
    fork_copies(launcher)
    try:
        command = confine(launcher)
        reopen_streams()
        script = become_script(command)
    except Exception as error:
        launcher.send(repr(error).encode())
        os._exit(1)
    launcher.send(b"confined")
    launcher.close()
    return script


def leave_early() -> None:
    """Taking the interpreter apart costs more than most runs. Skips it if it would do nothing."""
    if _thread._count() or atexit._ncallbacks() or sys.stdout is not sys.__stdout__:
        return
    # Only what this copy made: the server's objects are frozen.
    made = gc.get_objects()
    kinds = {kind for kind in set(map(type, made)) if hasattr(kind, "__del__")}
    finalised = itertools.compress(made, map(kinds.__contains__, map(type, made)))
    pending = {id(it) for it in finalised if type(it) not in FILES or not it.closed}
    if pending != set(map(id, own_streams)):
        return
    try:
        sys.stdout.flush()
        sys.stderr.flush()
    except Exception:
        return
    leave(0)


# Before 3.10 this fails, and each run then starts an interpreter of its own.
sys.orig_argv.index("-c")
adds_script_folder = sys.path[0] == ""
if adds_script_folder:
    del sys.path[0]
server = sys.modules["__main__"]
try:
    # Unlike exec(), this takes none of the recursion limit.
    FunctionType(*await_run())()
except Exception as error:
    below_us = error.__traceback__ and error.__traceback__.tb_next
    sys.excepthook(type(error), error.with_traceback(below_us), below_us)
    sys.exit(1)
else:
    leave_early()
finally:
    # The last flush comes when the streams are freed, and nothing frees this module.
    own_streams.clear()
