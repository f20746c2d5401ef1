#include "formats/case_writer.h"

#include <fmt/format.h>

#include <thread>

#include "base/random.h"
#include "base/unicode.h"
#include "formats/load.h"
#include "formats/native/problem_writer.h"
#include "formats/scratch_testing.h"

namespace judge {
namespace {

NewCase text_case(const std::string& input, const std::string& output = "0") {
  return {.input = {Blob(input).with_last_newline()}, .output = {Blob(output)}};
}

// Returns the file's text after the case 7 -> 8 is added to it.
std::string after_adding(std::string_view before) {
  const ScratchProblem scratch;
  store_cases(scratch.load(before), "g", {text_case("7", "8")});
  return scratch.read("tests/g.yaml");
}

std::string names_in_tests(const ScratchProblem& scratch) {
  std::string names;
  for (const fs::path& path : list_folder(scratch.folder() / "tests")) {
    names += path.filename().string() + ' ';
  }
  return names;
}

TEST(StoreCases, AppendsInTheStyleOfTheFile) {
  const std::string item = "  - input: 7\n    output: 8\n";
  const std::string old = "  - {input: 1, output: 2}";
  const std::string json = R"({"input": "7\n", "output": "8\n"})";
  const std::vector<std::pair<std::string, std::string>> examples{
      {"", "cases:\n" + item},
      {"# soon", "# soon\ncases:\n" + item},
      {"points: 5\n", "points: 5\ncases:\n" + item},
      {"cases: # none\npoints: 5\n", "cases: # none\n" + item + "points: 5\n"},
      {"cases: [] # none\n", "cases: # none\n" + item},
      {"cases:\n" + old, "cases:\n" + old + "\n" + item},
      {"cases:\n" + old + "\n...\n", "cases:\n" + old + "\n" + item + "...\n"},
      {"cases:\n" + old + "\n\n# worth\npoints: 5\n",
       "cases:\n" + old + "\n" + item + "\n# worth\npoints: 5\n"},
      {old + "\n\n" + old + "\n", old + "\n\n" + old + "\n\n" + item},
      {"-   input: 1\n    output: 2\n",
       "-   input: 1\n    output: 2\n-   input: 7\n    output: 8\n"},
      {"-\n  input: 1\n  output: 2\n", "-\n  input: 1\n  output: 2\n- input: 7\n  output: 8\n"},
      {"cases:\n\t- input: 1\n\t  output: 2\n",
       "cases:\n\t- input: 1\n\t  output: 2\n\t- input: 7\n\t\toutput: 8\n"},
      {"[{input: ']', output: 2}]", "[{input: ']', output: 2},\n " + json + "]\n"},
      {"cases: [\n  {input: 1, output: 2} # it's ]\n]\n",
       "cases: [\n  {input: 1, output: 2}, # it's ]\n  " + json + "\n]\n"},
      {"{\"cases\": []}\n", "{\"cases\": [\n  " + json + "]}\n"},
      {"[#none\n]\n", "[#none\n  " + json + "\n]\n"},
      {"{points: 5}\n", "{\"cases\": [" + json + "], points: 5}\n"},
  };
  for (const auto& [before, after] : examples) {
    EXPECT_EQ(after_adding(before), after);
    EXPECT_EQ(after_adding("\xEF\xBB\xBF" + before), "\xEF\xBB\xBF" + after);
    if (!contains(before, "\n")) continue;
    const auto crlf = [](const std::string& text) { return substitute(text, {{"\n", "\r\n"}}); };
    EXPECT_EQ(after_adding(crlf(before)), crlf(after));
    EXPECT_EQ(after_adding(as_utf16(crlf(before))), as_utf16(crlf(after)));
    EXPECT_EQ(after_adding(as_utf16(before, true)), as_utf16(after, true));
  }
}

TEST(StoreCases, KeepsBlankLinesAndHashesThatAreText) {
  for (const std::string text : {"|+\n      a\n\n", "|\n      a\n      # b\n"}) {
    const std::string before = "cases:\n  - input: 1\n    output: " + text;
    EXPECT_EQ(after_adding(before + "points: 1\n"),
              before + "  - input: 7\n    output: 8\npoints: 1\n");
  }
}

TEST(StoreCases, WritesAnyCharacterToUtf16) {
  const ScratchProblem scratch;
  store_cases(scratch.load(as_utf16("cases: []\n")), "g", {text_case("é€😀")});
  EXPECT_EQ(cases_of(scratch.load()), "g/1: \"é€😀\\n\" -> \"0\\n\"\n");
}

TEST(StoreCases, KeepsWhatIsNoCharacter) {
  const ScratchProblem scratch;
  store_cases(scratch.load(), "g", {text_case("\uffff\ufdd0")});
  EXPECT_EQ(scratch.load().cases.at(0).input.bytes.read_all(), "\uffff\ufdd0\n");
}

TEST(StoreCases, KeepsAnInputWithNoLastNewlineInAFile) {
  const ScratchProblem scratch;
  store_cases(scratch.load(), "g", {{.input = {Blob("7")}, .output = {Blob("8")}}, text_case("7")});
  EXPECT_EQ(scratch.read("tests/g-1.in"), "7");
  EXPECT_EQ(cases_of(scratch.load()), "g/1: \"7\" -> \"8\\n\"\ng/2: \"7\\n\" -> \"0\\n\"\n");
}

TEST(StoreCases, ReportsAnInputThatIsThere) {
  const ScratchProblem scratch;
  const Problem stale = scratch.load();
  scratch.write("tests/a.in", "1\r\n");
  scratch.write("tests/a.out", "2");
  const auto stored = store_cases(stale, "g", {text_case("1"), text_case("5"), text_case("5\n")});
  ASSERT_EQ(stored.size(), 3);
  EXPECT_EQ(stored[0].id + ' ' + stored[1].id + ' ' + stored[2].id, "files/a g/1 g/1");
  EXPECT_TRUE(!stored[0].is_new && stored[1].is_new && !stored[2].is_new);
}

TEST(StoreCases, RefusesBadNamesAndChangesNothing) {
  const ScratchProblem scratch;
  scratch.write("tests/a.in", "1");
  scratch.write("tests/a.out", "2");
  const Problem problem = scratch.load("- {name: 2, input: 3, output: 4}\n");
  for (const std::string group : {"", "../up", ".hidden", "files"}) {
    EXPECT_THROW(store_cases(problem, group, {text_case("9")}), InputError) << group;
  }
  NewCase named = text_case("9");
  named.name = "2";
  EXPECT_THROW(store_cases(problem, "g", {text_case(std::string(9000, 'x')), named}), InputError);
  EXPECT_EQ(names_in_tests(scratch), "a.in a.out g.yaml ");
  EXPECT_EQ(store_cases(problem, "g", {text_case("9")}).at(0).id, "g/3");
}

TEST(StoreCases, PutsLargeValuesInFilesThatAreNotThereYet) {
  const ScratchProblem scratch;
  scratch.write("tests/g-1.in", "1");
  scratch.write("tests/g-1.ans", "2");
  store_cases(scratch.load(), "g", {text_case(std::string(9000, 'x'))});
  EXPECT_EQ(scratch.read("tests/g.yaml"), "cases:\n  - input_file: g-1-2.in\n    output: 0\n");
  EXPECT_EQ(names_in_tests(scratch), "g-1-2.in g-1.ans g-1.in g.yaml ");
  EXPECT_EQ(scratch.described(scratch.load().warnings()), "");
}

TEST(StoreCases, APackageGetsAllOfTheNewPairsOrNone) {
  const ScratchProblem scratch;
  for (const char* name : {"a.in", "a.ans"})
    scratch.write(std::string("data/secret/") + name, name);
  const Problem problem = scratch.load();
  const NewCase unreadable{{Blob("2")}, {Blob::file(scratch.outside() / "absent")}};
  EXPECT_THROW(store_cases(problem, "g", {text_case("1"), unreadable}), InputError);
  EXPECT_EQ(list_folder(scratch.folder() / "data/secret").size(), 2);
  store_cases(problem, "g", {text_case("1"), text_case("2")});
  EXPECT_EQ(scratch.load().cases.size(), 3);
}

TEST(StoreCases, APackagesScoredGroupGetsItsOwnCopyWithinItsRange) {
  const ScratchProblem scratch;
  scratch.write("problem.yaml", "type: scoring\n");
  scratch.write("data/testdata.yaml", "range: 0 100\n");
  for (const std::string group : {"a", "b", "empty"}) {
    scratch.write("data/secret/" + group + "/testdata.yaml",
                  group == "b" ? "accept_score: 20\n" : "accept_score: 30\ngrader_flags: min\n");
    if (group == "empty") continue;
    for (const char* name : {"/1.in", "/1.ans"})
      scratch.write("data/secret/" + group + name, group + "\n");
  }
  const auto stored = [&](const std::string& group, const std::string& input) {
    return store_cases(load_problem(scratch.folder()), group, {text_case(input)}).front().id;
  };
  EXPECT_EQ(stored("a", "a"), "secret/a/1");
  EXPECT_EQ(stored("empty", "a"), "secret/empty/001");
  EXPECT_EQ(stored("b", "a"), "secret/b/001");
  EXPECT_THROW(stored("b", "new"), InputError);  // The best score would be 120.
  EXPECT_EQ(stored("a", "b"), "secret/a/001");
}

TEST(StoreNewCase, ExtendsALongListAsAShortOne) {
  for (const std::string last :
       {"  - {input: last, output: 0}\n", "  - {input: last, output: *a}\n"}) {
    std::string list = "# Mine.\ncases:\n  - {input: first, output: &a 0}\n";
    for (int i = 0; i < 200; ++i) list += fmt::format("  - {{input: {}, output: 0}}\n", i);
    const ScratchProblem scratch;
    const Problem problem = scratch.load(list + last + "points: 5\n");
    const std::size_t stamp = stamp_of_cases(scratch.folder());
    EXPECT_EQ(store_new_case(problem, stamp, "g", text_case("777")).id, "g/203");
    EXPECT_EQ(scratch.read("tests/g.yaml"),
              list + last + "  - input: 777\n    output: 0\npoints: 5\n");
    // The stamp is stale now, so the problem is read again.
    EXPECT_FALSE(store_new_case(problem, stamp, "g", text_case("777")).is_new);
  }
}

TEST(StoreCases, LosesNothingToOtherWriters) {
  const ScratchProblem scratch;
  const Problem problem = scratch.load();
  std::vector<std::jthread> writers;
  writers.reserve(20);
  for (int i = 0; i < 20; ++i) {
    writers.emplace_back([&, i] { store_cases(problem, "g", {text_case(std::to_string(i / 2))}); });
  }
  writers.clear();
  EXPECT_EQ(scratch.load().cases.size(), 10);
}

std::string awkward_text(Random& random) {
  static const std::vector<std::string> pieces{
      "a",  "7", " ", "\n", "\n", "\t", "#",      ": ",     "- ",     "-",    "\"",   "'",     "\\",
      "[",  "]", "{", ",",  "|",  "&",  "*",      "!",      "~",      "null", "---",  "true",  "é",
      "😀", "“", ".", "%",  "\r", "\1", "\u0085", "\u00a0", "\ufeff", {'\0'}, "\x7f", "\u2028"};
  std::string text;
  for (auto count = random.below(6); count > 0; --count)
    text += pieces[random.below(pieces.size())];
  return text;
}

Value awkward_value(Type type, Random& random) {
  if (type.is_array()) {
    Values items(random.below(random.one_in(8) ? 30 : 4));
    for (Value& item : items) item = awkward_value(type.item(), random);
    return {items};
  }
  switch (type.scalar) {
    case Scalar::boolean: return {random.one_in(2)};
    case Scalar::character: return {static_cast<char>(random.below(128))};
    case Scalar::int32: return {random.between(INT32_MIN, INT32_MAX)};
    case Scalar::int64: return {random.between(INT64_MIN, INT64_MAX)};
    case Scalar::real: return {(random.fraction() - 0.5) * (random.one_in(2) ? 1e300 : 1e-7)};
    case Scalar::string: break;
  }
  return {awkward_text(random)};
}

TEST(StoreCasesProperty, TypedValuesReadBack) {
  Random random(1);
  for (int round = 0; round < 60; ++round) {
    const auto any_type = [&] {
      return Type{static_cast<Scalar>(random.below(6)), static_cast<int>(random.below(3))};
    };
    const Function function{
        .name = "f", .returns = any_type(), .parameters = {{"n", any_type()}, {"on", any_type()}}};
    const ScratchProblem scratch(signature_of(function));
    Problem wanted = scratch.load(random.one_in(3) ? "{cases: []}" : "");
    std::vector<NewCase> cases(8);
    for (NewCase& test : cases) {
      test.input = typed_data(function.parameter_types(),
                              {awkward_value(function.parameters[0].type, random),
                               awkward_value(function.parameters[1].type, random)});
      test.output = typed_data({&function.returns, 1}, {awkward_value(function.returns, random)});
      test.note = awkward_text(random);
    }
    const auto stored = store_cases(wanted, "g", cases);
    for (std::size_t i = 0; i < cases.size(); ++i) {
      if (stored[i].is_new)
        wanted.cases.push_back({stored[i].id, 0, cases[i].input, cases[i].output});
    }
    EXPECT_EQ(cases_of(scratch.load()), cases_of(wanted)) << "round " << round;
  }
}

TEST(StoreCasesProperty, TextReadsBack) {
  Random random(2);
  const ScratchProblem scratch;
  Problem wanted = scratch.load();
  wanted.groups.push_back({.name = "g"});
  for (int i = 1; i <= 3000; ++i) {
    const std::string text = clean_text(awkward_text(random) + '\n');
    if (clean_text(text) != text) continue;
    wanted.cases.push_back({"g/c" + std::to_string(i), 0, {Blob(text)}, {Blob(text)}});
  }
  write_problem(wanted);
  const Problem read = scratch.load();
  ASSERT_EQ(read.cases.size(), wanted.cases.size());
  for (std::size_t i = 0; i < read.cases.size(); ++i) {
    ASSERT_EQ(read.cases[i].input.bytes.read_all(), wanted.cases[i].input.bytes.read_all());
  }
  EXPECT_EQ(scratch.described(read.warnings()), "");
}

}  // namespace
}  // namespace judge
