#pragma once

#include <cstdint>

#include "grade/jury_program.h"
#include "grade/memory/memory.h"
#include "problem/case_recipe.h"

namespace judge {

// Other tools allow their generators and solutions more time than our own recipes get.
constexpr Duration time_for_other_tools = std::chrono::seconds(60);

struct GeneratedCase {
  Data input;
  std::optional<Blob> answer;  // This is set if the generator wrote an answer too.
};

// A Generator is one of a problem's generators, built and ready to run. It is thread-safe.
class Generator {
 public:
  // The problem must outlive this object. Throws ProblemFault and MissingToolchain.
  Generator(const Problem& problem, const ProblemProgram& program, Builder& builder);

  // The digest covers everything that decides the generator's output, except its command line.
  std::string digest(Memory& memory) const {
    return memory.digest_of(*jury_program_.program,
                            jury_program_.program->spec(jury_program_.limits));
  }

  // Runs the generator as the recipe says. Throws ProblemFault.
  GeneratedCase follow(const CaseRecipe& recipe) const;
  // Runs the generator with SEED and SIZE, followed by its own arguments and those of `settings`.
  Data input(std::uint32_t seed, int size, const CaseSettings& settings) const;

 private:
  GeneratedCase run(const Words& command_line, const std::string& call,
                    CaseRecipe::Tool tool) const;

  const Problem& problem_;
  JuryProgram jury_program_;
};

}  // namespace judge
