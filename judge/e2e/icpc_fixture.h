#pragma once

#include "e2e/harness.h"

namespace judge::e2e {

// For tests that look at what `verify` makes of each submission.
class VerifyingTest : public JudgeTest {
 protected:
  // A submission by its path from submissions/; null if there is none.
  static Json submission(const Outcome& verified, const std::string& path) {
    const Json all = verified.json()["problems"][0]["submissions"];
    for (const Json& entry : all) {
      if (entry["path"] == "submissions/" + path) return entry;
    }
    return nullptr;
  }

  // The verdict on a Python program.
  std::string verdict_on(const std::string& problem, const std::string& source) const {
    return graded(problem, source).value("verdict", "none");
  }

  Json graded(const std::string& problem, const std::string& source) const {
    write("mine.py", source);
    return judge({"submit", problem, "mine.py", "--json"}).json();
  }
};

}  // namespace judge::e2e
