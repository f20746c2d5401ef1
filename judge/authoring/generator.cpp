#include "authoring/generator.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/unicode.h"
#include "base/yaml/document.h"
#include "formats/native/case_text.h"
#include "problem/plain.h"

namespace judge {
namespace {

// After a crash another seed may do better. That is not so if the generator has passed a limit.
class GeneratorCrash : public ProblemFault {
 public:
  using ProblemFault::ProblemFault;
};

// A generator of BAPCtools may write any of a case's files. This names one that would change how
// the case is judged or shown, or else it returns "".
std::string unusable_file_in(const ScratchFolder& folder) {
  for (const std::string& end : split_words(".out .in.statement .ans.statement .interaction")) {
    if (folder.file("testcase" + end)) return "testcase" + end;
  }
  const std::optional<Blob> settings = folder.file("testcase.yaml");
  if (!settings) return "";
  const YamlDocument document("testcase.yaml", clean_text(settings->head(mebibytes(1).count)));
  for (const auto& [key, value] : document.root().entries()) {
    if (!is_among(key.text(), "hint description")) {
      return fmt::format("`{}` in testcase.yaml", printable_line(key.text()));
    }
  }
  return "";
}

}  // namespace

Generator::Generator(const Problem& problem, const ProblemProgram& program, Builder& builder)
    : problem_(problem),
      jury_program_(build_jury_program(problem, program, "generator", builder)) {}

GeneratedCase Generator::follow(const CaseRecipe& recipe) const {
  const auto run_with = [&](const Words& words) {
    return run(words, "the arguments '" + printable_line(join(words, " ")) + "'", recipe.tool);
  };
  const Words* words = &recipe.generator.value().arguments;
  for (const Words& retry : recipe.retries) {
    try {
      return run_with(*words);
    } catch (const GeneratorCrash&) {
      words = &retry;
    }
  }
  return run_with(*words);
}

Data Generator::input(std::uint32_t seed, int size, const CaseSettings& settings) const {
  Words words{std::to_string(seed), std::to_string(size)};
  for (const Words* more : {&jury_program_.own_arguments, &settings.generator_arguments}) {
    words.insert(words.end(), more->begin(), more->end());
  }
  return run(words, fmt::format("SEED {} and SIZE {}", seed, size), CaseRecipe::Tool::judge).input;
}

GeneratedCase Generator::run(const Words& command_line, const std::string& call,
                             CaseRecipe::Tool tool) const {
  const Program& program = *jury_program_.program;
  RunLimits limits = jury_program_.limits;
  if (tool != CaseRecipe::Tool::judge) {
    limits.cpu_time = std::max(limits.cpu_time, time_for_other_tools);
    limits.stall.reset();
    limits.scratch = limits.output;
  }
  const Program::Lease box(program);
  const RunResult result = box->run(program.spec(limits, command_line));
  const auto complaint = [&](std::string_view what) {
    return jury_program_.complaint(fmt::format("with {} {}", call, what), result);
  };
  if (const auto failure = failure_of(result, limits, program.language())) {
    const std::string message = complaint("failed: " + program.in_users_terms(failure->message));
    if (failure->verdict == Verdict::runtime_error) throw GeneratorCrash(message);
    throw ProblemFault(message);
  }
  if (tool == CaseRecipe::Tool::library_checker) return {{result.output}};
  if (tool == CaseRecipe::Tool::bapctools) {
    const ScratchFolder& folder = box->scratch();
    if (const std::string name = unusable_file_in(folder); !name.empty()) {
      throw ProblemFault(complaint(
          fmt::format("wrote {}, which the judge must know before it runs anything; state that in "
                      "generators.yaml",
                      name)));
    }
    const std::optional<Blob> written = folder.file("testcase.in");
    if (!written && result.output.stored_size().count == 0) {
      throw GeneratorCrash(complaint("printed nothing, and wrote no testcase.in"));
    }
    return {{written.value_or(result.output)}, folder.file("testcase.ans")};
  }
  const Codec codec = problem_.inputs();
  if (!codec.is_typed()) return {input_as_stored(problem_, {result.output})};
  try {
    return {codec.data(from_plain(codec.types(), clean_text(result.output.read_all())))};
  } catch (const MalformedValue& error) {
    throw ProblemFault(complaint(fmt::format("did not print the plain form: on line {}, {}",
                                             error.line(), printable(error.what()))));
  }
}

}  // namespace judge
