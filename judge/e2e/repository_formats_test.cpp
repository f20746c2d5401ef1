// Library Checker folders and generators.yaml are judged where they lie, with nothing written
// there.

#include <fmt/format.h>

#include "e2e/doubler.h"

namespace judge::e2e {
namespace {

class Repository : public DoublerTest {
 protected:
  Repository() { environment.push_back("JUDGE_CACHE=" + (folder() / "cache").string()); }

  std::string files_in(const std::string& name) const {
    return shell("find " + name + " -type f | sort | xargs cksum").out;
  }

  void evict_the_cases() const { ASSERT_GT(fs::remove_all(folder() / "cache/packs"), 0); }
  bool has_made_cases() const { return !list_folder(folder() / "cache/packs/builds").empty(); }

  void write_package(const std::string& secret) const {
    write("q/problem.yaml", "{problem_format_version: 2025-09, limits: {time_limit: 5}}");
    write("q/submissions/accepted/twice.py", "print(2 * int(input()))");
    write("q/generators/say.py", "import sys\nprint(sys.argv[1])");
    write("q/generators/generators.yaml",
          "data:\n  sample: {data: {one: say.py 1}}\n  secret: " + secret + "\n");
  }

  std::string shown(const std::string& id) const {
    const Outcome outcome = judge({"show", "q", id, "--json"});
    if (outcome.status != 0) return outcome.err;
    return outcome.json().value("input", "") + outcome.json().value("output", "");
  }
};

TEST_F(Repository, ALibraryCheckerProblemIsHeldToItsDigests) {
  const std::string p = "bank/math/twice/";
  const auto program = [&](const std::string& name, const char* header, const char* body) {
    write(p + name,
          fmt::format("#include \"io.h\"\n{}\nint main(int, char** a) {{ {} }}\n", header, body));
  };
  write("bank/common/io.h", "#include <stdio.h>\nlong n, m;\n");
  write(p + "info.toml",
        "timelimit = 5\ntests = [{name = 'big.cpp', number = 2}]\n"
        "solutions = [{name = 'call.cpp', function = true}]\n[params]\nMOST = 7\n");
  write(p + "params.h", "#error An old file must not be read.\n");
  program("gen/big.cpp", "#include \"../params.h\"", R"(printf("%lld\r\n", MOST - *a[1] + 48);)");
  program("sol/correct.cpp", "", R"(scanf("%ld", &n); printf("%ld", 2 * n);)");
  program("grader/grader.cpp", "long f(long);", R"(scanf("%ld", &n); printf("%ld", f(n));)");
  write(p + "sol/call.cpp", "long f(long n) { return n + n; }\n");
  program("verifier.cpp", "#include \"params.h\"", R"(scanf("%ld", &n); return n > MOST;)");
  program(
      "checker.cpp", "",
      R"(fscanf(fopen(a[2], "r"), "%ld", &n); fscanf(fopen(a[3], "r"), "%ld", &m); return n != m;)");
  const auto digest = [&](const std::string& text) {
    return shell("printf '" + text + "' | sha256sum").out.substr(0, 64);
  };
  write(p + "hash.json", Json{{"big_00.in", digest("7\r\n")},
                              {"big_00.out", digest("14")},
                              {"big_01.in", digest("6\r\n")},
                              {"big_01.out", digest("12")}}
                             .dump());
  const std::string before = files_in("bank");
  EXPECT_TRUE(ends(0, {"verify", "bank", "--strict"}, {"call.cpp"}));
  evict_the_cases();
  EXPECT_TRUE(ends(0, {"verify", "bank"}, {"remembered 4 of 4 runs"}));
  EXPECT_FALSE(has_made_cases());
  EXPECT_TRUE(ends(2, {"refresh", p, "--write"}, {"info.toml"}));
  EXPECT_TRUE(ends(2, {"add", p, "--input", "3"}, {"does not change"}));
  write("thief.cpp", "#include \"params.h\"\nint main() {}\n");
  EXPECT_TRUE(ends(1, {"submit", p, "thief.cpp"}, {"params.h"}));
  EXPECT_EQ(files_in("bank"), before);
  program("sol/correct.cpp", "", R"(scanf("%ld", &n); printf("%ld ", 2 * n);)");
  EXPECT_TRUE(ends(1, {"verify", "bank"}, {"answer of tests/big_00 is not the one in hash.json"}));

  write("library/a.py", "# verification-helper: PROBLEM twice\nprint(2 * int(input()))");
  program("sol/correct.cpp", "", R"(scanf("%ld", &n); printf("%ld", 2 * n);)");
  const Words with_bank{"verify", "library", "--bank", "bank"};
  EXPECT_TRUE(ends(0, with_bank));
  write(p + "info.toml", substitute(read(p + "info.toml"), {{"number = 2", "number = 1"}}));
  EXPECT_TRUE(ends(1, with_bank, {"has a digest of big_01.in"}));
  fs::remove(folder() / p / "hash.json");
  EXPECT_TRUE(ends(1, with_bank, {"has no digest of tests/big_00"}));
}

TEST_F(Repository, TheOutputThatASampleShowsMustBeAccepted) {
  write_package("{data: {a: say.py 2}}");
  const auto write_sample = [&](const std::string& output) {
    write("q/generators/generators.yaml",
          "data:\n  secret: {data: {a: say.py 2}}\n"
          "  sample: {data: {one: {generate: say.py 1, out: '" +
              output + "'}}}");
  };
  write_sample(" 2");
  EXPECT_TRUE(ends(0, {"verify", "q", "--strict"}));
  write_sample("9");
  EXPECT_TRUE(ends(1, {"verify", "q"}, {"the output of sample/one is refused"}));
}

TEST_F(Repository, AnEvictedCaseIsMadeAgainOnlyForANewRun) {
  write_package("{data: {a: say.py 2}}");
  const std::string before = files_in("q");
  EXPECT_TRUE(ends(0, {"verify", "q"}));
  EXPECT_EQ(files_in("q"), before);
  evict_the_cases();
  EXPECT_TRUE(ends(0, {"verify", "q"}, {"remembered 2 of 2 runs"}));
  EXPECT_FALSE(has_made_cases());
  write("q/submissions/accepted/wrong.py", "print(int(input()) ** 2)");
  EXPECT_TRUE(ends(1, {"verify", "q"}, {"wrong.py", "sample/one"}));
  EXPECT_TRUE(has_made_cases());
}

TEST_F(Repository, ACaseThatComesOutOtherwiseIsNotRunUnderItsOldDigest) {
  write_package("{data: {a: any.py}}");
  write("q/generators/any.py", "import os\nprint(int.from_bytes(os.urandom(9), 'big'))");
  EXPECT_TRUE(ends(0, {"verify", "q"}));
  evict_the_cases();
  write("q/submissions/accepted/with_sum.py", "n = int(input())\nprint(n + n)");
  EXPECT_TRUE(ends(3, {"verify", "q"}, {"secret/a was made again", "deterministic"}));
}

TEST_F(Repository, OnlyTheCasesThatACommandUsesAreMade) {
  write_package("{data: {a: fail.py}}");
  write("q/generators/fail.py", "raise ValueError('out of order')");
  EXPECT_EQ(shown("sample/one"), "1\n2\n");
  EXPECT_TRUE(ends(0, {"submit", "q", "q/submissions/accepted/twice.py", "--samples"}));
  EXPECT_TRUE(ends(3, {"submit", "q", "q/submissions/accepted/twice.py"}, {"out of order"}));
}

TEST_F(Repository, AGeneratorMayWriteItsFilesAndBeRetried) {
  write_package(
      "{data: {both: files.py ans, settings: files.py yaml, other: {generate: say.py 4, "
      "solution: /generators/zero.py}, lucky: {generate: 'lucky.py {seed}', retries: 4}, "
      "bare: {in: '1', solution: null}}}");
  write("q/generators/zero.py", "print(0)");
  write("q/generators/lucky.py", "import sys\nassert int(sys.argv[1]) % 4 == 0\nprint(3)");
  write("q/generators/files.py",
        "import sys\nopen('testcase.in', 'w').write('5\\n')\n"
        "open('testcase.' + sys.argv[1], 'w').write('args: x\\n')");
  EXPECT_EQ(shown("secret/both"), "5\nargs: x\n");
  EXPECT_EQ(shown("secret/other"), "4\n0\n");
  EXPECT_EQ(shown("secret/lucky"), "3\n6\n");
  EXPECT_TRUE(contains(shown("secret/settings"), "wrote `args` in testcase.yaml"));
  EXPECT_TRUE(contains(shown("secret/bare"), "has no answer"));
}

TEST_F(Repository, AGeneratorRunsUnderPyPyAsInBapctools) {
  write_package("{data: {a: first.py}}");
  write("q/generators/first.py", "s = set()\ns.add(3)\ns.add(1)\nprint(next(iter(s)))");
  EXPECT_EQ(shown("secret/a"), "3\n6\n");
}

TEST_F(Repository, StoredFilesNeverStandForARecipeThatCanBeFollowed) {
  write_package("{data: {a: say.py 2, b: old.cob}}");
  write("q/generators/old.cob", "");
  for (const std::string name : {"a", "b"}) {
    write("q/data/secret/" + name + ".in", "9\n");
    write("q/data/secret/" + name + ".ans", "18\n");
  }
  EXPECT_EQ(shown("secret/a"), "2\n4\n");
  EXPECT_EQ(shown("secret/b"), "9\n18\n");
  EXPECT_TRUE(ends(1, {"verify", "q", "--strict"}, {"a.in: is not used", "old.cob"}));
  EXPECT_TRUE(ends(2, {"add", "q", "--input", "3"}, {"add the case to this file"}));
}

TEST_F(Repository, AnImportStoresTheListedCases) {
  write_package("{data: {a: say.py 21}}");
  EXPECT_TRUE(ends(0, {"import", "q", "--to", "native"}));
  EXPECT_TRUE(ends(0, {"show", "native", "secret/a"}, {"21", "42"}));
}

}  // namespace
}  // namespace judge::e2e
