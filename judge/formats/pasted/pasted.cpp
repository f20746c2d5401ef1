#include "formats/pasted/pasted.h"

#include "base/text.h"
#include "base/unicode.h"
#include "formats/import/source_text.h"
#include "formats/pasted/page.h"

namespace judge {
namespace {

// Undoes what browsers and editors do to text, and keeps every line where it was.
std::string as_typed(std::string_view text) {
  return substitute(text, {{"\r\n", "\n"},
                           {"\r", "\n"},
                           {"\u00A0", " "},
                           {"\u202F", " "},
                           {"\u2009", " "},
                           {"\u3000", " "},
                           {"\u200B", ""},
                           {"\uFEFF", ""},
                           {"\u2212", "-"}});
}

std::optional<Draft> read_either_site(std::string_view text,
                                      const std::optional<Function>& function) {
  // A TopCoder statement may speak of "Input:", and a LeetCode comment of "Returns:".
  const bool is_topcoder =
      contains(text, "Method signature") || !contains(to_lower(text), "output");
  std::optional<Draft> draft = (is_topcoder ? read_topcoder : read_leetcode)(text, function);
  return draft ? draft : (is_topcoder ? read_leetcode : read_topcoder)(text, function);
}

}  // namespace

Draft read_pasted(const std::string& label, std::string_view text,
                  const std::optional<Function>& function) {
  const std::string typed = as_typed(text);
  std::optional<Draft> draft;
  try {
    draft = read_either_site(typed, function);
  } catch (const PasteFault& fault) {
    throw fault_at(label, typed, fault.offset(), fault.what());
  }
  if (!draft) {
    throw InputError({label},
                     "holds no example: TopCoder's have arguments and 'Returns:', and LeetCode's "
                     "'Input:' and 'Output:'. For a problem of files, name its folder or .zip");
  }
  if (!is_valid_utf8(typed))
    draft->omit("The text is not UTF-8, so check its non-ASCII characters");
  return std::move(*draft);
}

}  // namespace judge
