#pragma once

#include <cstdint>

#include "grade/memory/memory.h"
#include "grade/official.h"

namespace judge {

// One of a problem's generators, built. Thread-safe.
class Generator {
 public:
  // The problem must outlive it. Throws ProblemFault and MissingToolchain.
  Generator(const Problem& problem, const ProblemProgram& program, Builder& builder);

  // Everything but the command line that decides what it prints.
  std::string digest(Memory& memory) const {
    return memory.digest_of(*official_.program, official_.program->spec(official_.limits));
  }

  // What it prints, as a stored case would hold it. Throws ProblemFault.
  Data input(const Words& command_line) const;
  // The same for a case with these settings.
  Data input(std::uint32_t seed, int size, const CaseSettings& settings) const;

 private:
  Data printed(const Words& command_line, const std::string& call) const;

  const Problem& problem_;
  Official official_;
};

}  // namespace judge
