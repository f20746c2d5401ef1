#pragma once

#include <map>

#include "e2e/harness.h"

namespace judge::e2e {

// The problem `double`, and submissions under class/.
class ClassTest : public JudgeTest {
 protected:
  using Table = std::map<std::string, std::string>;

  static constexpr const char* right = "print(2 * int(input()))\n";
  static constexpr const char* wrong = "print(int(input()) ** 2)\n";  // right for 2 alone

  void SetUp() override {
    write("double/problem.yaml", "title: Double\n");
    write("double/tests/all.yaml", "- {input: '2', output: '4'}\n- {input: '3', output: '6'}\n");
  }

  Outcome grade(Words more = {}, const std::string& out = "out") const {
    more.insert(more.begin(), {"grade", "double", "class", "--out", out, "--json"});
    return judge(more);
  }

  // A path that is there twice gets both values.
  static Table table_of(const Json& items, const char* key, const char* value) {
    Table table;
    for (const Json& item : items) table[item.at(key)] += item.at(value).get<std::string>();
    return table;
  }
  static Table verdicts(const Outcome& outcome) {
    return table_of(outcome.json().at("submissions"), "submission", "verdict");
  }
  static Table ungraded(const Outcome& outcome) {
    return table_of(outcome.json().at("not_graded"), "path", "kind");
  }

  std::vector<fs::path> results(const std::string& out = "out") const {
    std::vector<fs::path> files = list_folder(folder() / out / "results");
    std::erase_if(files, [](const fs::path& file) { return file.extension() != ".json"; });
    return files;
  }
};

}  // namespace judge::e2e
