#include "compile/source_repairs.h"

#include <unicode/utf8.h>

#include <algorithm>

#include "base/unicode.h"
#include "compile/program_folder.h"

namespace judge {

std::string_view compile_resource(std::string_view path);

namespace {

std::string with_invalid_utf8_replaced(std::string_view text) {
  std::string valid;
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t start = at;
    UChar32 point = 0;
    U8_NEXT(text, at, text.size(), point);
    valid += point < 0 ? "\uFFFD" : text.substr(start, at - start);
  }
  return valid;
}

}  // namespace

Source with_own_tmpfile(Source source, const Language& language) {
  if (!language.includes) return source;
  const auto names_it = [](const NamedBlob& file) {
    return contains(file.content.read_all(), "tmpfile");
  };
  if (contains(source.text, "tmpfile") || std::ranges::any_of(source.companions, names_it)) {
    const std::string name = "judge_tmpfile" + extension_of(language.source);
    source.companions.push_back({name, Blob(std::string(compile_resource("tmpfile.c.in")))});
    source.compiled_companions.push_back(name);
  }
  return source;
}

std::optional<Source> as_valid_utf8(Source source, const Language& language) {
  if (language.includes) return std::nullopt;
  bool has_changed = false;
  const auto repaired = [&](std::string text) {
    if (is_valid_utf8(text)) return text;
    has_changed = true;
    return with_invalid_utf8_replaced(text);
  };
  source.text = repaired(std::move(source.text));
  for (NamedBlob& file : source.companions) {
    if (is_source_in(language, file.name)) file.content = Blob(repaired(file.content.read_all()));
  }
  return has_changed ? std::optional(std::move(source)) : std::nullopt;
}

}  // namespace judge
