#pragma once

// Finds what a C++ source declares outside its classes and functions, as far as its tokens tell.
// Nothing is preprocessed, so each answer errs to the side that a compile can put right.

#include <string>
#include <string_view>
#include <vector>

#include "languages/build_plan.h"

namespace judge {

// Returns the source with each local header in place of its first #include. Files that no #include
// names follow under an #if, since a macro may still reach them.
std::string with_headers_in_place(const Source& source);

class CppOutline {
 public:
  enum class Definition : char { none, possible, certain };

  // The text must outlive the outline.
  explicit CppOutline(std::string_view text);

  bool has_matching_braces() const { return has_matching_braces_; }

  // Returns false only if nothing global of that name can be called.
  bool may_declare_function(std::string_view name) const;

  // A definition under an #if, in a namespace or in a macro counts only as possible.
  Definition type_definition(std::string_view name) const;

  bool names(std::string_view name) const;

 private:
  struct Token {
    std::string_view text;
    std::string_view statement;  // the first token of the declaration that it is in
    bool is_outer = false;       // It is outside every class and function.
    bool is_in_macro = false;    // It is in a #define.
    bool is_in_parentheses = false;
    bool is_certain = false;  // The compiler is sure to read it, in the global namespace.
  };

  // Whether a macro with ## could put the name together.
  bool may_paste(std::string_view name) const;

  std::string_view text_at(std::size_t index) const;

  std::vector<Token> tokens_;
  bool has_matching_braces_ = true;
};

}  // namespace judge
