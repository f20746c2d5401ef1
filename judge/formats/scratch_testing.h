#pragma once

#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "base/temp_dir.h"
#include "base/text_testing.h"
#include "formats/load.h"

namespace judge {

// This is a temporary problem folder for one test.
class ScratchProblem {
 public:
  // With no signature it is a stdin/stdout problem.
  explicit ScratchProblem(const std::string& signature = "", const std::string& settings = "") {
    write("problem.yaml",
          (signature.empty() ? "" : "function:\n  signature: " + signature + "\n") + settings);
  }

  fs::path folder() const { return outer_.path() / "scratch"; }
  fs::path outside() const { return outer_.path(); }

  void write(const std::string& name, std::string_view content) const {
    write_file(folder() / name, content);
  }
  std::string read(const std::string& name) const {
    return read_file(folder() / name, mebibytes(64));
  }

  Problem load() const { return load_problem(folder()); }
  Problem load(std::string_view cases) const {
    write("tests/g.yaml", cases);
    return load();
  }

  // Returns the error from loading, with paths relative to the problem's folder, or "" if it loads.
  std::string error() const {
    try {
      load();
    } catch (const InputError& refusal) {
      return shortened(refusal.what());
    }
    return "";
  }
  std::string error(std::string_view cases) const {
    write("tests/g.yaml", cases);
    return error();
  }

  std::string described(const std::vector<Diagnostic>& diagnostics) const {
    std::string text;
    for (const Diagnostic& diagnostic : diagnostics) text += describe(diagnostic) + '\n';
    return shortened(text);
  }

 private:
  std::string shortened(std::string_view text) const {
    return substitute(text, {{(folder() / "").string(), ""}});
  }

  TempDir outer_;
};

// Returns a line "id: input -> output" for each case.
inline std::string cases_of(const Problem& problem) {
  std::string text;
  for (const Case& test : problem.cases) {
    Value input{test.input.bytes.read_all()};
    Value output{test.output.bytes.read_all()};
    if (problem.function) {
      input = {problem.inputs().values(test.input)};
      output = problem.answers().values(test.output).front();
    }
    text += test.id + ": " + literal_of(input) + " -> " + literal_of(output) + '\n';
  }
  return text;
}

}  // namespace judge
