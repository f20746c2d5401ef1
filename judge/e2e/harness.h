#pragma once

#include <gtest/gtest.h>
#include <sys/types.h>

#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "base/temp_dir.h"
#include "base/text.h"

namespace judge::e2e {

using Json = nlohmann::json;
using Words = std::vector<std::string>;

fs::path judge_program();

// A path from the top of the source tree.
fs::path in_source(const fs::path& relative);

struct Outcome {
  int status = 0;  // as a shell gives it: 128 and up for a signal
  std::string out;
  std::string err;
  Bytes peak_memory;

  Json json() const { return Json::parse(out); }
  bool says(std::string_view text) const { return contains(out, text) || contains(err, text); }
};

// For `<< outcome` after an expectation.
std::ostream& operator<<(std::ostream& stream, const Outcome& outcome);

// A command under way. It is killed if its owner goes first.
class Running {
 public:
  // `environment` holds NAME=value to set and NAME to unset.
  Running(const Words& command, const fs::path& folder, const Words& environment);
  Running(const Running&) = delete;
  Running& operator=(const Running&) = delete;
  ~Running();

  pid_t pid() const { return pid_; }
  std::string out_so_far() const;
  Outcome finish();

 private:
  Fd out_;
  Fd err_;
  pid_t pid_ = 0;
};

// Each test has a folder of its own, in which commands start. The build cache is shared.
class JudgeTest : public testing::Test {
 protected:
  JudgeTest();

  const fs::path& folder() const { return folder_.path(); }
  void write(const fs::path& name, std::string_view content) const;
  std::string read(const fs::path& name) const;

  // Copies a folder of the source tree here, under its last name, which it returns.
  std::string copy(const fs::path& relative) const;

  Running start(const Words& command) const { return {command, folder(), environment}; }
  Running start_judge(Words arguments) const;
  Outcome judge(const Words& arguments) const { return start_judge(arguments).finish(); }

  // In the script, "$JUDGE" is the program.
  Outcome shell(const std::string& script) const { return start({"sh", "-c", script}).finish(); }

  // Later entries win.
  Words environment;

 private:
  TempDir folder_;
};

// Waits for something that another process brings about. False after a minute.
bool eventually(const std::function<bool()>& condition);

}  // namespace judge::e2e
