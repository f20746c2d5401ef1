// Python runs are forked from a warm interpreter. They must not be able to tell.

#include "e2e/solution_harness.h"

namespace judge::e2e {
namespace {

class PythonRuns : public SolutionTest, public testing::WithParamInterface<std::string> {
 protected:
  // `fresh` is Python with no fork server, to show that what is expected is what Python does.
  void SetUp() override {
    write("languages.yaml", "fresh: {like: python, fork_server: none}\n");
    environment.push_back("JUDGE_LANGUAGES=" + (folder() / "languages.yaml").string());
    write("p/problem.yaml", "limits: {time: 10s}\n");
    write("p/tests/a.yaml",
          "- {input: 1 2, output: ok}\n- {input: 1 2, output: ok}\n"
          "- {input: 1 2, output: ok}\n");
  }

  // One worker, so that one server makes every run.
  Json cases_of(std::string_view text, const std::string& language = "python") const {
    const Outcome outcome = submit("p", "mine.py", text,
                                   {"--language", language, "--isolation", GetParam(), "-j", "1"});
    EXPECT_EQ(outcome.json()["cases"].size(), 3U) << outcome;
    return outcome.json()["cases"];
  }

  void expect_in_both(std::string_view text, const char* verdict, const char* message = "") const {
    for (const std::string language : {"python", "fresh"}) {
      if (language == "fresh" && GetParam() == "landlock") continue;  // once is enough
      for (const Json& result : cases_of(text, language)) {
        EXPECT_EQ(result["verdict"], verdict) << language << "\n" << text << result;
        EXPECT_TRUE(contains(result.value("message", ""), message)) << language << result;
      }
    }
  }
};

TEST_P(PythonRuns, AreForked) {
  const char* text = "import sys\nprint('ok' if '-c' in sys.orig_argv else 'fresh')\n";
  EXPECT_EQ(cases_of(text).back()["verdict"], "AC");
  EXPECT_EQ(cases_of(text, "fresh").back()["verdict"], "WA");
}

using PythonAnswers = SolutionTest;

TEST_F(PythonAnswers, MayBeSetsOnlyWhereOrderIsFree) {
  write("p/tests/a.yaml", "- {input: 1, output: [[1, 2]]}\n");
  for (const Words& row : std::vector<Words>{{"tokens", "((1, 2),)", "AC"},
                                             {"tokens", "{(1, 2)}", "WA"},
                                             {"tokens", "[map(int, '12')]", "WA"},
                                             {"unordered", "{(1, 2)}", "AC"},
                                             {"unordered", "[{1, 2}]", "WA"},
                                             {"unordered, depth: 2", "[{1, 2}]", "AC"}}) {
    write("p/problem.yaml",
          "function: {signature: 'int[][] pairs(int n)'}\ncompare: {mode: " + row[0] + "}\n");
    EXPECT_EQ(verdict_in(submit("p", "a.py", "def pairs(n): return " + row[1])), row[2])
        << join(row, " | ");
  }
}

TEST_P(PythonRuns, LeaveNothingForTheNextCase) {
  expect_in_both(R"(import builtins, gc, math, os, signal, sys
assert not hasattr(builtins, "left") and not hasattr(math, "left") and "LEFT" not in os.environ
assert "fractions" not in sys.modules and os.listdir() == []
assert sys.getrecursionlimit() == 1000 and gc.isenabled()
assert signal.getsignal(signal.SIGUSR1) == signal.SIG_DFL
assert sys.stdin.read(1) == "1"
import fractions
builtins.left = math.left = os.environ["LEFT"] = "1"
open("left", "w").close()
sys.setrecursionlimit(5000)
gc.disable()
signal.signal(signal.SIGUSR1, signal.SIG_IGN)
print("ok")
)",
                 "AC");
}

TEST_P(PythonRuns, StartAsAScriptDoes) {
  expect_in_both(R"(import os, sys, __main__
assert __name__ == "__main__" and vars(__main__) is globals() and __doc__ is None
assert sys.argv == [__file__] and sys.path[0] == os.path.dirname(__file__)
assert sys.stdin is sys.__stdin__ and sys.stdin.seekable() and not sys.stdout.line_buffering
assert sys.stdin.encoding == sys.stdout.encoding == "utf-8"
assert open("/dev/stdin").read() == "1 2\n" and os.fstat(0).st_size == 4
assert sys.stdin.buffer.readline() == b"1 2\n" and open(0, closefd=False).read() == ""
def is_open(descriptor):
    try:
        return bool(os.fstat(descriptor))
    except OSError:
        return False
assert not any(map(is_open, range(4, 64)))
sys.stdout.buffer.write(b"ok")
)",
                 "AC");
}

TEST_P(PythonRuns, EndAsAScriptDoes) {
  for (const char* text : {
           "import atexit\natexit.register(print, 'ok')\n",
           "import threading, time\n"
           "threading.Thread(target=lambda: (time.sleep(0.02), print('ok'))).start()\n",
           "import threading, time\n"
           "threading.Thread(target=time.sleep, args=[999], daemon=True).start()\nprint('ok')\n",
           "out = open(1, 'w')\nout.write('ok')\n",
           "import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.buffer)\nprint('ok')\n",
           "class Last:\n    def __del__(self):\n        print('ok')\nlast = Last()\n",
           "import gc\nout = open(1, 'w')\nout.write('ok')\ngc.freeze()\n",
           "import ctypes\nctypes.CDLL(None).puts(b'ok')\n",
           "print('ok')\nexit()\nprint('more')\n",
       }) {
    expect_in_both(text, "AC");
  }
  expect_in_both("import os\nprint('ok')\nos._exit(0)\n", "WA");
  expect_in_both("import sys\nprint('ok')\nsys.exit(3)\n", "RE", "status 3");
  expect_in_both("import sys\nsys.exit('no')\n", "RE", "status 1");
  expect_in_both("import os\nos.abort()\n", "RE", "aborted");
  expect_in_both("input()\ninput()\n", "RE", "EOFError: EOF when reading a line at mine.py:2");
}

TEST_P(PythonRuns, RecurseAsDeepAsAScriptDoes) {
  const std::string down = "def down(n):\n    return down(n - 1) if n else 'ok'\n";
  expect_in_both(down + "print(down(997))\n", "AC");
  expect_in_both(down + "print(down(1000))\n", "RE", "RecursionError");
  EXPECT_PRED2(contains, cases_of(down + "down(-1)\n")[0].value("message", ""), "under @cache");
  expect_in_both(down + "import sys\nsys.setrecursionlimit(2000)\nprint(down(1997))\n", "AC");
}

TEST_P(PythonRuns, SeedRandomAfresh) {
  const Json cases = cases_of("import random\nprint(random.getrandbits(64))\n");
  EXPECT_NE(cases[0]["message"], cases[1]["message"]);
  EXPECT_NE(cases[1]["message"], cases[2]["message"]);
}

TEST_P(PythonRuns, AreChargedTheirOwnMemory) {
  write("p/tests/a.yaml",
        "- {input: 0, output: ok}\n- {input: 100, output: ok}\n"
        "- {input: 0, output: ok}\n");
  const char* text = "held = b'x' * (int(input()) << 20)\nprint('ok')\n";
  const Json forked = cases_of(text);
  const Json fresh = cases_of(text, "fresh");
  EXPECT_GT(forked[1]["memory_kib"], 100 << 10);
  for (std::size_t i = 0; i < forked.size(); ++i) {
    EXPECT_NEAR(forked[i].value("memory_kib", 0), fresh[i].value("memory_kib", 0), 6 << 10) << i;
  }
}

INSTANTIATE_TEST_SUITE_P(, PythonRuns, testing::Values("namespaces", "landlock"),
                         [](const auto& test) { return test.param; });

}  // namespace
}  // namespace judge::e2e
