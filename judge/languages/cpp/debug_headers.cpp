#include "languages/cpp/debug_headers.h"

#include <fmt/format.h>

#include <algorithm>

#include "languages/resources.h"

namespace judge {

void add_debug_headers(BuildAttempt& attempt) {
  constexpr std::string_view folder = "judge-debug";
  if (std::ranges::count(attempt.compile, folder) == 0) return;
  const auto hide = [&](const std::string& header, std::string_view resource) {
    const std::string_view text = languages_resource(fmt::format("cpp/debug/{}.h.in", resource));
    attempt.files.insert(attempt.files.begin(), {fmt::format("{}/{}", folder, header),
                                                 Blob(substitute(text, {{"@header@", header}}))});
  };
  hide("debug/debug.h", "checks");
  hide("bits/stl_algo.h", "algorithms");
  hide("bits/stl_heap.h", "heaps");
  for (const std::string& name :
       split_words("assoc_container detail/standard_policies exception hash_policy "
                   "list_update_policy priority_queue tag_and_trait tree_policy trie_policy")) {
    hide(fmt::format("ext/pb_ds/{}.hpp", name), "pb_ds");
  }
}

}  // namespace judge
