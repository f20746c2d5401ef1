#include "languages/cpp/nodes.h"

#include <algorithm>

namespace judge {

// The definitions say `signed`, which `#define int long long` cannot change. They hold nothing that
// `audit` would mutate.
const std::array<CppNode, 3> cpp_nodes{{
    {Type::Kind::list, "ListNode", "list_links, 0", R"(struct ListNode {
  signed val;
  ListNode* next;
  ListNode() : val(), next() {}
  ListNode(signed x) : val(x), next() {}
  ListNode(signed x, ListNode* rest) : val(x), next(rest) {}
};
)"},
    {Type::Kind::tree, "TreeNode", "tree_links, (1 << 20)", R"(struct TreeNode {
  signed val;
  TreeNode* left;
  TreeNode* right;
  TreeNode() : val(), left(), right() {}
  TreeNode(signed x) : val(x), left(), right() {}
  TreeNode(signed x, TreeNode* l, TreeNode* r) : val(x), left(l), right(r) {}
};
)"},
    {Type::Kind::nary_tree, "Node", "nary_links, (1 << 20)", R"(#include <vector>
struct Node {
  signed val;
  std::vector<Node*> children;
  Node() : val() {}
  Node(signed x) : val(x) {}
  Node(signed x, std::vector<Node*> below) : val(x), children(below) {}
};
)"},
}};

bool CppNode::is_used_by(const Function& function) const {
  return std::ranges::count(function.all_types(), kind, &Type::kind) > 0;
}

std::string nodes_that_it_lacks(const Function& function, const CppOutline& outline) {
  std::string definitions;
  for (const CppNode& node : cpp_nodes) {
    if (node.is_used_by(function) &&
        outline.type_definition(node.name) == CppOutline::Definition::none)
      definitions += node.definition;
  }
  return definitions;
}

std::string nodes_of_the_site(const Function& function, const CppOutline& outline) {
  std::string definitions;
  for (const CppNode& node : cpp_nodes) {
    const bool is_wanted =
        node.is_used_by(function) || (node.name != "Node" && outline.names(node.name));
    if (is_wanted && outline.type_definition(node.name) != CppOutline::Definition::certain)
      definitions += node.definition;
  }
  return definitions;
}

}  // namespace judge
