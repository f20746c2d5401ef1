#include "formats/import/draft.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.h"

namespace judge {

void Draft::add_case(const std::string& group, Case test) {
  const auto found = std::ranges::find(problem.groups, group, &Group::name);
  test.group = static_cast<std::size_t>(found - problem.groups.begin());
  if (found == problem.groups.end()) problem.groups.push_back({.name = group});
  problem.cases.push_back(std::move(test));
}

fs::path Draft::add_file(const fs::path& name, Blob content) {
  const fs::path stem = name.parent_path() / name.stem();
  files.push_back({file_names.claim(stem, name.extension()), std::move(content)});
  return files.back().name;
}

void Draft::use_files(const std::string& input, const std::string& output, bool is_interactive) {
  const auto take = [&](std::string& ours, const std::string& theirs, std::string_view standard) {
    if (theirs.empty() || theirs == standard) return;
    if (is_io_file_name(theirs) && input != output && !is_interactive) {
      ours = theirs;
    } else {
      omit(fmt::format("There solutions use {}; here they use {}", theirs, standard));
    }
  };
  take(problem.io.input, input, "stdin");
  take(problem.io.output, output, "stdout");
}

void Draft::omit(std::string sentence) {
  if (std::ranges::count(omissions, sentence) == 0) omissions.push_back(std::move(sentence));
}

void Draft::omit_all(std::string_view what, std::vector<std::string> names) {
  constexpr std::size_t most_named = 12;
  if (!names.empty()) omit(fmt::format("{}: {}", what, list_at_most(most_named, std::move(names))));
}

std::string dialogue_section(std::string_view read, std::string_view written) {
  return fmt::format("\n## A dialogue\n\nRead:\n\n```\n{}\n```\n\nWritten:\n\n```\n{}\n```\n",
                     trim_end(read), trim_end(written));
}

std::string slug_of(std::string_view title) {
  constexpr std::size_t longest_slug = 60;
  std::string slug;
  for (const char c : title) {
    if (slug.size() == longest_slug) break;
    if (is_letter(c) || is_digit(c)) {
      slug += to_lower(c);
    } else if (!slug.empty() && slug.back() != '-' && c != '\'') {
      slug += '-';
    }
  }
  if (slug.ends_with('-')) slug.pop_back();
  return slug.empty() ? "problem" : slug;
}

}  // namespace judge
