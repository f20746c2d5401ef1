#include "grade/memory/run_keys.h"

#include <fmt/format.h>

#include "grade/memory/digests.h"

namespace judge {

std::string digest_of_solving(Memory& memory, const Contestant& solution, const Case& test) {
  const Program& program = *solution.program;
  const Problem& problem = solution.jury.problem();
  Fingerprint digest;
  digest.add(program.calling() == Calling::function ? "function" : "program",
             memory.digest_of(program, solution.spec_for(test)));
  digest.add("checked", solution.jury.has_checker() ? "by a checker" : "by comparison");
  add_way_of_judging(digest, problem, test);
  return digest.hex();
}

std::string digest_of_ruling(Memory& memory, const Jury& jury, const Case& test) {
  const Problem& problem = jury.problem();
  Fingerprint digest;
  const auto add_jury_program = [&](std::string_view role, const JuryProgram& jury_program) {
    // The title and the name only go into messages. The arguments and limits are in the spec.
    [[maybe_unused]] const auto& [title, protocol, own_arguments, full_points, program, limits,
                                  name] = jury_program;
    digest.add(role, memory.digest_of(*program, jury_program.spec()));
    digest.add("protocol",
               fmt::format("{} {}", static_cast<int>(protocol), full_points.value_or(-1)));
  };
  for (const JuryProgram& checker : jury.checkers()) add_jury_program("checker", checker);
  if (const auto& interactor = jury.interactor()) add_jury_program("interactor", *interactor);
  add_way_of_judging(digest, problem, test);
  return digest.hex();
}

std::string RunKeys::of(const Case& test) {
  const Jury& jury = solution_.jury;
  const auto all_but_the_data = [&] {
    return digest_of_solving(memory_, solution_, test) + digest_of_ruling(memory_, jury, test);
  };
  return by_settings_.of(test.settings, all_but_the_data) + jury.case_digests().of(test);
}

}  // namespace judge
