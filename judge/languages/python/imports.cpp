#include "languages/python/imports.h"

#include <fmt/format.h>
#include <re2/re2.h>

#include <string>

#include "base/text.h"

namespace judge {

bool imports_module(std::string_view source, std::string_view module) {
  if (!contains(source, module)) return false;
  static const RE2 not_code(R"re((?s)#[^\n]*|\\\n|"""(?:\\.|[^\\])*?"""|'''(?:\\.|[^\\])*?''')re"
                            R"re(|"(?:\\.|[^\\"\n])*"|'(?:\\.|[^\\'\n])*')re",
                            RE2::Latin1);
  std::string code(source);
  RE2::GlobalReplace(&code, not_code, " ");
  const RE2 statement(
      fmt::format(R"((?m)(?:^|[;:])\s*(?:from|import(?:[^\n;]*,)?)[ \t]*\b{}\b)", module),
      RE2::Latin1);
  return RE2::PartialMatch(code, statement);
}

}  // namespace judge
