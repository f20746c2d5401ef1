#include "languages/cpp/preamble.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include "base/text.h"
#include "languages/cpp/ac_library.h"
#include "languages/cpp/c_scan.h"

namespace judge {
namespace {

constexpr std::size_t most_preambles = 64;

// The plugin instantiates, at this declaration, the templates that were used before it.
constexpr std::string_view end_of_library = "extern char judge_end_of_library_;\n";

// Writes the pragma for each macro that `#pragma GCC optimize` changes, and that reset_options does
// not always put back.
std::string pragmas_for_optimiser_macros(std::string_view pragma) {
  std::string lines;
  for (const std::string& name : split_words(
           "OPTIMIZE OPTIMIZE_SIZE FAST_MATH FINITE_MATH_ONLY NO_MATH_ERRNO SUPPORT_SNAN "
           "RECIPROCAL_MATH NO_SIGNED_ZEROS NO_TRAPPING_MATH ASSOCIATIVE_MATH ROUNDING_MATH")) {
    lines += fmt::format("#pragma {}(\"__{}__\")\n", pragma, name);
  }
  return lines;
}

// Whether the text could notice being precompiled. These words tell which file is being compiled,
// or when, or they hide a pragma.
bool tells_the_difference(std::string_view text) {
  return std::ranges::any_of(
      split_words("__INCLUDE_LEVEL__ __BASE_FILE__ __DATE__ __TIME__ __TIMESTAMP__ _Pragma"),
      [&](const std::string& word) { return contains(text, word); });
}

// A precompiled header does not keep what most pragmas have set.
bool has_lasting_pragma(std::string_view text) {
  if (!contains(text, "pragma")) return false;
  const std::vector<std::string_view> tokens = c_tokens(text);
  const auto lasts = [](std::string_view word, std::string_view next) {
    return word == "pragma" && !is_among(next, "once comment warning region endregion");
  };
  return std::ranges::adjacent_find(tokens, lasts) != tokens.end();
}

// C's headers take less time to parse than a precompiled header does to load.
bool is_slow_to_parse(const std::string& header) {
  if (header.ends_with(".h")) return contains(header, "++") || contains(header, "intrin");
  return !is_among(header, "cassert cctype climits cmath cstdint cstdio cstdlib cstring ctime");
}

// Returns where the blanks and comments at `at` end.
std::size_t after_comments(std::string_view text, std::size_t at) {
  while (at < text.size()) {
    const std::string_view rest = text.substr(at);
    const bool is_block = rest.starts_with("/*");
    if (!is_block && !rest.starts_with("//")) {
      if (!is_space(rest.front())) break;
      ++at;
      continue;
    }
    const std::size_t end = rest.find(is_block ? "*/" : "\n", 2);
    if (end == std::string_view::npos) break;
    // A spliced line could move the comment's end.
    const std::string_view comment = trim_end(rest.substr(0, end));
    if (is_block ? contains(comment, "*\\") : comment.ends_with('\\')) break;
    at += end + (is_block ? 2 : 1);
  }
  return at;
}

// Returns the first line, with those that backslashes join to it. Returns "" if it may run on in a
// comment or a string.
std::string_view whole_line(std::string_view text) {
  std::size_t end = text.find('\n');
  while (end != std::string_view::npos && trim_end(text.substr(0, end)).ends_with('\\')) {
    end = text.find('\n', end + 1);
  }
  if (end == std::string_view::npos) return {};
  const std::string_view line = text.substr(0, end + 1);
  const std::size_t comment = line.rfind("/*");
  const bool is_open =
      comment != std::string_view::npos && !contains(line.substr(comment + 2), "*/");
  const bool is_spliced_comment = contains(line, "//") && line.find('\n') < end;
  return is_open || is_spliced_comment || line.starts_with('/') || contains(line, "R\"")
             ? std::string_view()
             : line;
}

// The compiler ends a line at a lone CR too. Every offset stays as it was.
std::string with_lone_cr_as_lf(std::string text) {
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '\r' && text[at + 1] != '\n') text[at] = '\n';
  }
  return text;
}

class PreambleReader {
 public:
  PreambleReader(const std::string& name, const std::vector<NamedBlob>& companions)
      : name_(name), companions_(companions), header_(line_marker(1)) {}

  // Returns false at a line that must stay in the source, as all after it then must.
  bool take(std::string_view line, std::size_t number) {
    const std::vector<std::string_view> tokens = c_tokens(line);
    if (tokens.size() < 2 || tells_the_difference(line)) return false;
    const std::string words = fmt::format("{}", fmt::join(tokens, " "));
    if (tokens[0] == "#" && tokens[1] == "pragma") return take_pragma(words);
    const std::size_t known_headers = local_headers_.size();
    const std::vector<Include> includes = includes_in(line);
    const bool is_local = std::ranges::any_of(
        includes, [&](const Include& one) { return companion(one) != nullptr; });
    if (!take_local_headers(line)) return false;
    if (local_headers_.size() > known_headers) note_local_headers(known_headers);

    if (tokens[0] != "#") {
      const bool is_one_declaration =
          words.find_first_of(";{}") == words.size() - 1 && tokens.back() == ";";
      if (!is_among(tokens[0], "using typedef") || !is_one_declaration) return false;
      if (tokens[1] == "namespace") return add(words + "\n");
    } else if (tokens[1] == "include") {
      if (includes.size() != 1 || includes[0].name == name_) return false;
      has_new_include_ = true;
      is_worth_having_ = is_worth_having_ || is_local || is_slow_to_parse(includes[0].name);
      if (!is_local) return add(fmt::format("#include <{}>\n", includes[0].name));
    } else if (is_among(tokens[1], "if ifdef ifndef")) {
      ++depth_;
    } else if (tokens[1] == "endif") {
      if (--depth_ < 0) return false;
    } else if (!is_among(tokens[1], "define undef elif else")) {
      return false;
    }
    return add(line_marker(number) + std::string(line));
  }

  // Is called after each line, and records a preamble if one may end here. `end` and `number` are
  // the offset and the number of the next line.
  void offer(std::size_t end, std::size_t number, std::string_view more = "") {
    if (depth_ > 0) return;
    if (!has_users_code_) library_size_ = header_.size();
    if (!std::exchange(has_new_include_, false) || !is_worth_having_) return;
    std::string header = header_;
    header.insert(library_size_, end_of_library);
    // g++ defines macros such as __AVX2__ as it parses a pragma, by when it has read all of a
    // source. They must not reach the rest through the precompiled header.
    std::string resumption = pragmas_;
    if (!pragmas_.empty()) {
      header += pragmas_for_optimiser_macros("push_macro") + "#pragma GCC reset_options\n";
      resumption += pragmas_for_optimiser_macros("pop_macro");
    }
    found.insert(found.begin(), {std::move(header), local_headers_,
                                 resumption + std::string(more) + line_marker(number), end});
  }

  std::vector<Preamble> found;

 private:
  std::string line_marker(std::size_t number) const {
    return fmt::format("#line {} \"{}\"\n", number, name_);
  }

  bool add(const std::string& text) {
    header_ += text;
    return true;
  }

  // A pragma is repeated after the header, if the preprocessor came to it within the header.
  bool take_pragma(const std::string& words) {
    if (!has_lasting_pragma(words)) return !contains(words, " once");
    const auto is_it = [&](const char* kind) {
      return words.starts_with(fmt::format("# pragma GCC {} ", kind));
    };
    if (!is_it("optimize") && !is_it("target") && !is_it("diagnostic ignored")) return false;
    const std::string flag = fmt::format("JUDGE_PRAGMA_{}_", ++pragma_count_);
    pragmas_ += fmt::format("#ifdef {}\n{}\n#endif\n", flag, words);
    return add(fmt::format("{}\n#define {}\n", words, flag));
  }

  const NamedBlob* companion(const Include& include) const {
    const auto file = std::ranges::find(companions_, include.name, &NamedBlob::name);
    return include.is_quoted && file != companions_.end() ? &*file : nullptr;
  }

  bool take_local_headers(std::string_view text) {
    return std::ranges::all_of(includes_in(text), [&](const Include& include) {
      const NamedBlob* file = companion(include);
      // A path could lead to a companion by another name.
      if (file == nullptr) return !include.is_quoted || !contains(include.name, "./");
      if (std::ranges::count(local_headers_, file->name, &NamedBlob::name) > 0) return true;
      local_headers_.push_back(*file);
      const std::string content = file->content.read_all();
      return !contains(file->name, "/") && !tells_the_difference(content) &&
             !has_lasting_pragma(content) && take_local_headers(content);
    });
  }

  // A user's template may need what the source declares later, so it is not instantiated early.
  void note_local_headers(std::size_t first) {
    const bool is_a_known_library = std::ranges::all_of(
        local_headers_.begin() + static_cast<std::ptrdiff_t>(first), local_headers_.end(),
        [](const NamedBlob& file) { return is_of_ac_library(file.content.read_all()); });
    has_users_code_ = has_users_code_ || !is_a_known_library;
  }

  const std::string& name_;
  const std::vector<NamedBlob>& companions_;
  std::string header_;
  std::size_t library_size_ = header_.size();
  std::vector<NamedBlob> local_headers_;
  std::string pragmas_;
  int pragma_count_ = 0;
  int depth_ = 0;
  bool has_new_include_ = false;
  bool is_worth_having_ = false;
  bool has_users_code_ = false;
};

}  // namespace

std::vector<Preamble> preambles_of(std::string_view source, const std::string& name,
                                   const std::vector<NamedBlob>& companions, bool has_prelude) {
  const std::string lines = with_lone_cr_as_lf(std::string(source));
  const std::string_view text = lines;
  const auto names_the_main_file = [](const NamedBlob& file) {
    return contains(file.content.read_all(), "__BASE_FILE__");
  };
  if (contains(text, "__BASE_FILE__") || std::ranges::any_of(companions, names_the_main_file))
    return {};
  PreambleReader reader(name, companions);
  if (has_prelude) {
    reader.take("#include <bits/stdc++.h>\n", 1);
    reader.offer(0, 1, "using namespace std;\n");
    reader.take("using namespace std;\n", 1);
  }
  std::size_t number = 1;
  for (std::size_t at = 0; reader.found.size() < most_preambles;) {
    const std::size_t start = after_comments(text, at);
    const std::string_view line = whole_line(text.substr(start));
    number += std::ranges::count(text.substr(at, start - at), '\n');
    if (!reader.take(line, number)) break;
    number += std::ranges::count(line, '\n');
    at = start + line.size();
    reader.offer(at, number);
  }
  return std::move(reader.found);
}

}  // namespace judge
