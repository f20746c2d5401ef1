#include "e2e/fixture.h"

#include <algorithm>
#include <set>

namespace judge::e2e {

Fixture::Fixture(const std::string& name)
    : path_(in_source("testdata/verdicts/" + name + ".cpp")),
      source_(read_file(path_, mebibytes(1))) {
  const std::set<std::string> keys{"verdict", "says",    "peak",    "problem",
                                   "input",   "padding", "options", "backstop"};
  for (std::string_view line : split_lines(source_)) {
    if (!line.starts_with("// ")) break;
    line.remove_prefix(3);
    const std::string word(line.substr(0, line.find(' ')));
    if (!word.ends_with(':')) continue;
    const std::string key = word.substr(0, word.size() - 1);
    if (!keys.contains(key)) throw std::runtime_error(path_.string() + ": unknown key " + key);
    settings_[key] = trim(line.substr(word.size()));
  }
}

Words Fixture::names_in(const Words& folders) {
  Words names;
  for (const std::string& folder : folders) {
    for (const fs::path& file : list_folder(in_source("testdata/verdicts/" + folder))) {
      names.push_back(folder + "/" + file.stem().string());
    }
  }
  return names;
}

std::string Fixture::get(const std::string& key, const std::string& otherwise) const {
  return settings_.contains(key) ? settings_.at(key) : otherwise;
}

std::string FixtureTest::name_of(const testing::TestParamInfo<ParamType>& info) {
  const auto& [name, mode] = info.param;
  return substitute(name, {{"/", "_"}}) + "_" + mode;
}

FixtureTest::FixtureTest()
    : problem(copy("testdata/problems/" + fixture.get("problem", "double"))) {
  const std::string input = problem + "/tests/one.in";
  if (const std::string text = fixture.get("input"); !text.empty()) write(input, text + "\n");
  if (const auto padding = parse_bytes(fixture.get("padding"))) {
    write(input, read(input).append(padding->count, '\n'));
  }
  fs::create_directory(folder() / "tmp");
  fs::permissions(folder() / "tmp", fs::perms::all);
  fs::permissions(folder(), fs::perms::all);
  environment.push_back("TMPDIR=" + (folder() / "tmp").string());
}

Outcome FixtureTest::expect_its_verdict(const std::string& file) {
  Words command{judge_program(), "submit", problem, file, "--json", "--isolation", mode};
  for (const std::string& word : split_words(fixture.get("options"))) command.push_back(word);
  if (const auto space = parse_bytes(fixture.get("backstop"))) {
    command.insert(command.begin(),
                   {"prlimit", "--cpu=60", "--as=" + std::to_string(space->count)});
  }
  Outcome outcome = start(command).finish();
  Json report = outcome.json();
  const std::string verdict = fixture.get("verdict");
  EXPECT_EQ(report["verdict"], verdict) << outcome;
  EXPECT_EQ(outcome.status, verdict == "AC" ? 0 : verdict == "JE" ? 3 : 1);
  EXPECT_EQ(report["isolation"], mode);

  Json first = report["cases"][0];
  const std::string said = verdict == "CE" ? report["compile"]["output"] : first["message"];
  EXPECT_TRUE(contains(said, fixture.get("says"))) << outcome;
  EXPECT_LT(outcome.out.size(), 200'000U);
  if (const auto peak = parse_bytes(fixture.get("peak"))) {
    EXPECT_LT(first["memory_kib"], peak->count / 1024);
  }
  EXPECT_TRUE(fs::is_empty(folder() / "tmp")) << "a scratch folder was left";
  return outcome;
}

}  // namespace judge::e2e
