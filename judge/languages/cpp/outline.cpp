#include "languages/cpp/outline.h"

#include <algorithm>
#include <set>
#include <span>
#include <utility>

#include "base/text.h"
#include "languages/cpp/c_scan.h"

namespace judge {
namespace {

using Spellings = std::span<const std::string_view>;

void append_with_headers(std::string_view text, const Source& source,
                         std::set<const NamedBlob*>& placed, std::string& whole) {
  std::size_t done = 0;
  for (const Include& include : includes_in(text)) {
    const std::size_t end =
        std::min(text.find('\n', include.spelling.data() - text.data()), text.size());
    whole.append(text.substr(done, end - done)) += '\n';
    done = end;
    for (const NamedBlob& file : source.companions) {
      if (fs::path(file.name).filename() != fs::path(include.name).filename()) continue;
      if (placed.insert(&file).second) {
        append_with_headers(file.content.read_all(), source, placed, whole);
      }
    }
  }
  whole.append(text.substr(done)) += '\n';
}

// Returns the tokens of the directive that `tokens` begin with.
Spellings directive_in(Spellings tokens) {
  const auto is_last = [](std::string_view token, std::string_view next) {
    const std::string_view gap(token.data() + token.size(), next.data());
    return token != "\\" && gap.find_first_of("\r\n") != std::string_view::npos;
  };
  const auto last = std::ranges::adjacent_find(tokens, is_last);
  return last == tokens.end() ? tokens : tokens.first(last - tokens.begin() + 1);
}

// An include guard is `#ifndef X` and then `#define X`. The lines within it are always read.
bool opens_an_include_guard(Spellings tokens) {
  return tokens.size() > 5 && tokens[1] == "ifndef" && tokens[4] == "define" &&
         tokens[2] == tokens[5];
}

// Follows the braces and the conditionals around each token.
struct Nesting {
  enum class Block : char { linkage, named_space, body };

  std::vector<Block> blocks;
  std::vector<bool> conditions;  // for each open #if, whether it may be false
  std::string_view statement;
  int parentheses = 0;
  bool has_stray_brace = false;

  bool is_outer() const { return blocks.empty() || blocks.back() != Block::body; }

  bool is_certain() const {
    return std::ranges::count(blocks, Block::named_space) == 0 &&
           std::ranges::count(conditions, true) == 0;
  }

  void pass_directive(std::string_view name, bool is_guard) {
    if (name.starts_with("if")) conditions.push_back(!is_guard);
    if (name == "endif" && !conditions.empty()) conditions.pop_back();
  }

  void pass(std::string_view token, std::string_view before, std::string_view before_that) {
    if (token == "(") ++parentheses;
    if (token == ")") --parentheses;
    if (token == "{") {
      Block block = Block::body;
      if (statement == "namespace" || before_that == "namespace") block = Block::named_space;
      if (before == "namespace" || before_that == "extern") block = Block::linkage;
      blocks.push_back(is_outer() ? block : Block::body);
    }
    if (token == "}") {
      has_stray_brace = has_stray_brace || blocks.empty();
      if (!blocks.empty()) blocks.pop_back();
    }
    // A typedef's name may follow the body of its struct.
    const bool ends = token == ";" || token == "{" || (token == "}" && statement != "typedef");
    if (ends && is_outer()) statement = {};
  }
};

}  // namespace

std::string with_headers_in_place(const Source& source) {
  std::string whole;
  std::set<const NamedBlob*> placed;
  append_with_headers(source.text, source, placed, whole);
  for (const NamedBlob& file : source.companions) {
    const bool is_code =
        is_among(extension_of(file.name), ".h .hh .hpp .hxx .c .cc .cpp .cxx .c++");
    if (is_code && !placed.contains(&file))
      whole += "#if 0\n" + file.content.read_all() + "\n#endif\n";
  }
  return whole;
}

CppOutline::CppOutline(std::string_view text) {
  const std::vector<std::string_view> all = c_tokens(text);
  Nesting nesting;
  for (Spellings rest = all; !rest.empty();) {
    const std::string_view token = rest.front();
    if (token == "#") {
      const Spellings directive = directive_in(rest);
      const std::string_view name = directive.size() > 1 ? directive[1] : "";
      nesting.pass_directive(name, opens_an_include_guard(rest));
      for (const std::string_view part : name == "define" ? directive : Spellings()) {
        tokens_.push_back({.text = part, .is_outer = true, .is_in_macro = true});
      }
      rest = rest.subspan(directive.size());
      continue;
    }
    if (nesting.statement.empty()) nesting.statement = token;
    const std::size_t at = tokens_.size();
    tokens_.push_back({.text = token,
                       .statement = nesting.statement,
                       .is_outer = nesting.is_outer(),
                       .is_in_parentheses = nesting.parentheses > 0,
                       .is_certain = nesting.is_outer() && nesting.is_certain()});
    nesting.pass(token, text_at(at - 1), text_at(at - 2));
    rest = rest.subspan(1);
  }
  has_matching_braces_ = nesting.blocks.empty() && !nesting.has_stray_brace;
}

std::string_view CppOutline::text_at(std::size_t index) const {
  return index < tokens_.size() ? tokens_[index].text : ";";
}

bool CppOutline::names(std::string_view name) const {
  return std::ranges::count(tokens_, name, &Token::text) > 0;
}

bool CppOutline::may_paste(std::string_view name) const {
  const auto is_paste = [](const Token& a, const Token& b) {
    return a.text == "#" && b.text == "#";
  };
  if (std::ranges::adjacent_find(tokens_, is_paste) == tokens_.end()) return false;
  for (std::size_t cut = 1; cut < name.size(); ++cut) {
    if (names(name.substr(0, cut)) && names(name.substr(cut))) return true;
  }
  return false;
}

bool CppOutline::may_declare_function(std::string_view name) const {
  for (std::size_t i = 0; i < tokens_.size(); ++i) {
    const Token& token = tokens_[i];
    const std::string_view before = text_at(i - 1);
    const std::string_view after = text_at(i + 1);
    if (token.text != name || before == "." || (!token.is_outer && has_matching_braces_)) continue;
    if (token.is_in_macro) return true;
    if (before == ":") {
      if (token.statement == "using" && after == ";") return true;
    } else if (token.is_in_parentheses) {
      if (is_among(before, "( , *")) return true;
    } else if (is_among(after, "( = ; , { [") && token.statement != "typedef" &&
               !is_among(before, "struct class union enum namespace using")) {
      return true;
    }
  }
  return may_paste(name);
}

CppOutline::Definition CppOutline::type_definition(std::string_view name) const {
  Definition found = Definition::none;
  for (std::size_t i = 0; i < tokens_.size(); ++i) {
    const Token& token = tokens_[i];
    if (token.text != name || (!token.is_outer && has_matching_braces_)) continue;
    const std::string_view before = text_at(i - 1);
    const std::string_view after = text_at(i + 1);
    const bool has_keyword = is_among(before, "struct class union enum namespace") ||
                             (is_among(token.statement, "struct class") && is_among(before, ") ]"));
    const bool is_alias = (before == "using" && after == "=") ||
                          (token.statement == "using" && before == ":" && after == ";") ||
                          (token.statement == "typedef" && is_among(after, "; ,") &&
                           before != name && !token.is_in_parentheses);
    const bool defines = (has_keyword && is_among(after, "{ : final")) || is_alias;
    if (defines && token.is_certain) return Definition::certain;
    const bool is_given_to_a_macro =
        token.is_in_parentheses && is_among(before, "( ,") && is_among(after, ", )");
    if (defines || is_given_to_a_macro || before == "define") found = Definition::possible;
  }
  return found;
}

}  // namespace judge
