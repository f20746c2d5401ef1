#pragma once

// Makes the key of a solution's run on a case, and of the ruling on it. The key is made from the
// specs that would be executed, with the digests of the case's input and answer in place of their
// bytes.

#include <memory>
#include <string>

#include "grade/memory/memory.h"
#include "grade/modes/contestant.h"

namespace judge {

// Returns a digest of everything but the data that decides what the solution answers on the case.
std::string digest_of_solving(Memory& memory, const Contestant& solution, const Case& test);

// Returns a digest of everything but the data that decides the ruling on an answer. What its points
// are worth is left out.
std::string digest_of_ruling(Memory& memory, const Jury& jury, const Case& test);

// Thread-safe.
class RunKeys {
 public:
  // Both arguments must outlive this object.
  RunKeys(Memory& memory, const Contestant& solution) : memory_(memory), solution_(solution) {}

  std::string of(const Case& test);

 private:
  Memory& memory_;
  const Contestant& solution_;
  // Most cases share their settings, and so all of a key but their data.
  DigestsByKey<std::shared_ptr<const CaseSettings>> by_settings_;
};

}  // namespace judge
