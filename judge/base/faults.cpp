#include "base/faults.h"

namespace judge {

void Faults::throw_if_any() const {
  if (!found_.empty()) throw InputError(found_);
}

void Faults::keep(const InputError& error) {
  constexpr std::size_t screenful = 10;
  for (const Diagnostic& fault : error.diagnostics()) {
    if (found_.size() < screenful) found_.push_back(fault);
  }
  if (found_.size() == screenful) throw_if_any();
}

}  // namespace judge
