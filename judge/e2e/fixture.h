#pragma once

#include <map>

#include "e2e/harness.h"

namespace judge::e2e {

// A solution under testdata/verdicts, which says in its first comment what it must earn.
class Fixture {
 public:
  // `name` is "folder/stem". Throws on a key that testdata/README.md does not list.
  explicit Fixture(const std::string& name);

  // The names in these folders of testdata/verdicts.
  static Words names_in(const Words& folders);

  const fs::path& path() const { return path_; }
  const std::string& source() const { return source_; }
  std::string get(const std::string& key, const std::string& otherwise = "") const;

 private:
  fs::path path_;
  std::string source_;
  std::map<std::string, std::string> settings_;
};

// Its parameter is a fixture's name and an isolation mode.
class FixtureTest : public JudgeTest,
                    public testing::WithParamInterface<std::tuple<std::string, std::string>> {
 public:
  static std::string name_of(const testing::TestParamInfo<ParamType>& info);

 protected:
  FixtureTest();

  // Submits `file` as the fixture asks, and holds the outcome to what the fixture expects.
  Outcome expect_its_verdict(const std::string& file);

  const Fixture fixture{std::get<0>(GetParam())};
  const std::string mode = std::get<1>(GetParam());
  const std::string problem;
};

}  // namespace judge::e2e
