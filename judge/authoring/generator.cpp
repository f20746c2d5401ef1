#include "authoring/generator.h"

#include <fmt/format.h>

#include "base/unicode.h"
#include "formats/native/case_text.h"
#include "problem/plain.h"

namespace judge {

Generator::Generator(const Problem& problem, const ProblemProgram& program, Builder& builder)
    : problem_(problem), official_(build_official(problem, program, "generator", builder)) {}

Data Generator::input(const Words& command_line) const {
  return printed(command_line, "the arguments '" + printable_line(join(command_line, " ")) + "'");
}

Data Generator::input(std::uint32_t seed, int size, const CaseSettings& settings) const {
  Words words{std::to_string(seed), std::to_string(size)};
  for (const Words* more : {&official_.own_arguments, &settings.generator_arguments}) {
    words.insert(words.end(), more->begin(), more->end());
  }
  return printed(words, fmt::format("SEED {} and SIZE {}", seed, size));
}

Data Generator::printed(const Words& command_line, const std::string& call) const {
  const Program& program = *official_.program;
  const RunResult run = program.run(program.spec(official_.limits, command_line));
  const auto fault = [&](std::string_view what) {
    return ProblemFault(official_.complaint(fmt::format("with {} {}", call, what), run));
  };
  if (const auto failure = failure_of(run, official_.limits, official_.program->language())) {
    throw fault("failed: " + official_.program->in_users_terms(failure->message));
  }
  const Codec codec = problem_.inputs();
  if (!codec.is_typed()) return input_as_stored(problem_, {run.output});
  try {
    return codec.data(from_plain(codec.types(), clean_text(run.output.read_all())));
  } catch (const MalformedValue& error) {
    throw fault(fmt::format("did not print the plain form: on line {}, {}", error.line(),
                            printable(error.what())));
  }
}

}  // namespace judge
