#include "classroom/shard.h"

#include <fmt/format.h>
#include <re2/re2.h>

#include "base/error.h"
#include "base/fingerprint.h"

namespace judge {

bool Shard::holds(std::string_view name) const {
  const std::string digits = Fingerprint().add("name", name).hex().substr(0, 15);
  return std::stoll(digits, nullptr, 16) % count == index;
}

Shard parse_shard(const std::string& text) {
  constexpr int most_shards = 10'000;
  Shard shard;
  if (!RE2::FullMatch(text, R"((\d+)/(\d+))", &shard.index, &shard.count) ||
      shard.index >= shard.count || shard.count > most_shards) {
    throw InputError(fmt::format(
        "--shard takes I/N, with I from 0 to N-1 and N at most {}, such as 0/3; got '{}'",
        most_shards, text));
  }
  return shard;
}

}  // namespace judge
