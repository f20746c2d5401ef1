#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "base/blob.h"

namespace judge {

// A cryptographic hash of labelled fields. Each is framed by its length, so that no two
// different lists of fields hash the same bytes.
class Fingerprint {
 public:
  Fingerprint();
  ~Fingerprint();

  Fingerprint& add(std::string_view label, std::string_view value);
  Fingerprint& add(std::string_view label, const Blob& value);

  // Returns the hash of the fields so far, as 32 hexadecimal digits.
  std::string hex() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace judge
