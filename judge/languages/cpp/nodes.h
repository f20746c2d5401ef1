#pragma once

#include <array>
#include <string>
#include <string_view>

#include "languages/cpp/outline.h"
#include "problem/type.h"

namespace judge {

constexpr const char* cpp_nodes_file = "judge_nodes.h";

struct CppNode {
  Type::Kind kind;
  std::string_view name;
  std::string_view walk;  // the last arguments of the driver's JUDGE_NODE_
  std::string_view definition;

  bool is_used_by(const Function& function) const;
};

extern const std::array<CppNode, 3> cpp_nodes;

// The definitions of the signature's nodes that the source cannot have.
std::string nodes_that_it_lacks(const Function& function, const CppOutline& outline);

// Those that it may lack, with any other node that it names and that LeetCode always defines.
std::string nodes_of_the_site(const Function& function, const CppOutline& outline);

}  // namespace judge
