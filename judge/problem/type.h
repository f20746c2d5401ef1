#pragma once

// The types of a function problem, and the signature that a solution must implement.

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace judge {

enum class Scalar { boolean, character, int32, int64, real, string };

struct Function;
using Methods = std::vector<Function>;  // A class's constructor comes first, then its methods.

struct Type {
  enum class Kind : char {
    plain,
    // A list or a tree is held as the flat int[] that a case shows, so only drivers know pointers.
    // That takes one level of `depth`. A tree's items may be null.
    list,
    tree,
    nary_tree,
    nothing,  // void
    // A class's calls and results are held as an array of arrays, as calls.h describes.
    calls,
    results,
  };

  Scalar scalar = Scalar::int32;
  int depth = 0;  // the levels of array around the scalar
  Kind kind = Kind::plain;
  const Methods* methods = nullptr;  // Only calls and results have it. Their Function owns it.

  bool is_array() const { return depth > 0; }
  bool is(Scalar wanted) const { return depth == 0 && scalar == wanted && !is_void() && !methods; }
  bool is_void() const { return kind == Kind::nothing; }
  bool has_trees() const { return kind == Kind::tree || kind == Kind::nary_tree; }
  bool has_nodes() const { return kind == Kind::list || has_trees(); }
  // Whether this is one list or tree, and not an array of them.
  bool is_node() const { return depth == 1 && has_nodes(); }
  Type item() const { return {scalar, depth - 1, is_node() && !has_trees() ? Kind::plain : kind}; }
  bool operator==(const Type&) const = default;
};

struct Parameter {
  std::string name;
  Type type;
};

// What a solution defines: one function, or a class.
struct Function {
  std::string class_name = "Solution";
  std::string name;  // For a class, this equals class_name.
  Type returns;
  std::vector<Parameter> parameters;

  // If this is set, the answer is this parameter's value after the call, and not the result.
  std::optional<std::size_t> answer;
  bool is_answer_cut = false;  // Only the first `result` items of that parameter count.

  // This is null unless the solution is a class, which has no `returns` or `parameters` of its own.
  std::shared_ptr<const Methods> methods;

  std::vector<Type> parameter_types() const;  // A class has one input, its calls.
  Type answer_type() const;
  // Returns the types of all parameters and results, including those of a class's methods.
  std::vector<Type> all_types() const;
};

// These spell a type or a function as a signature does: "string[]", "TreeNode", "int f(string[]
// grid)". A class reads "Tally(int start); void add(int x)".
std::string type_name(Type type);
std::string signature_of(const Function& function);
std::string parameters_of(const Function& function);  // "(int start)"
std::string answer_of(const Function& function);      // "nums", "nums[:result]", or empty

bool is_identifier(std::string_view text);

// The parsers below throw InputError, with no place. parse_signature() makes a void function answer
// in its first array, list or tree.
Function parse_signature(std::string_view signature);
Function parse_method(std::string_view signature);
Function parse_constructor(const std::string& class_name, std::string_view parameters);
void parse_answer(Function& function, std::string_view answer);
Function class_of(Methods methods);

// Reads "Tally(int start); void add(int x)" as a class, and anything else as a function.
Function parse_function_or_class(std::string_view text);

}  // namespace judge
