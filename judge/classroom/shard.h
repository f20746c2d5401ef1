#pragma once

#include <string>
#include <string_view>

namespace judge {

// A shard is one of `count` parts of a class, so that several machines can grade it.
struct Shard {
  int index = 0;
  int count = 1;

  // A hash of the name alone decides this, so a late submission moves no other to another shard.
  bool holds(std::string_view name) const;
};

// Parses the value of --shard, "I/N". Throws InputError.
Shard parse_shard(const std::string& text);

}  // namespace judge
