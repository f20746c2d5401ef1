#pragma once

// The definitions of ListNode, TreeNode and Node that a C++ solution is given if it lacks its own.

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

// Returns the definitions of the signature's nodes that the source certainly lacks.
std::string nodes_that_it_lacks(const Function& function, const CppOutline& outline);

// Returns the definitions of the nodes that the source may lack: the signature's, and any other
// that it names and that LeetCode always defines.
std::string nodes_of_the_site(const Function& function, const CppOutline& outline);

}  // namespace judge
