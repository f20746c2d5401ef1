#include "classroom/upload_order.h"

#include <re2/re2.h>

#include <algorithm>
#include <iterator>
#include <string>
#include <utility>
#include <vector>

#include "base/text.h"

namespace judge {
namespace {

using NumbersInName = std::vector<std::uint64_t>;

// A larger number is no count of versions. It may be a date such as 12312025.
constexpr std::uint64_t highest_version = 999;

// Splits a name into its words and its numbers; the v of v2 is neither.
std::pair<std::string, NumbersInName> words_and_numbers(const fs::path& upload) {
  static const RE2 token(R"(v?(\d{1,18})|([a-z\x80-\xff]+?)(?:v?(\d{1,18})|[^a-z\x80-\xff]|$))",
                         RE2::Latin1);
  const std::string name = to_lower(upload.native());
  std::pair<std::string, NumbersInName> found;
  std::string alone, word, after;
  for (re2::StringPiece rest(name); RE2::FindAndConsume(&rest, token, &alone, &word, &after);) {
    if (!is_among(word, "zip tar tgz gz bz xz")) found.first += word;
    if (!(alone + after).empty()) found.second.push_back(std::stoull(alone + after));
  }
  return found;
}

// Matches 2026 and 20260102.
bool begins_with_a_year(std::uint64_t number) {
  static const RE2 shape(R"(20\d\d(?:(?:0[1-9]|1[0-2])\d{2,})?)");
  return RE2::FullMatch(std::to_string(number), shape);
}

// The first number that differs decides only if it is a version, or is in a date that begins with
// its year. In 12-31-2025 and 01-02-2026, it is neither.
bool counts_up(const NumbersInName& earlier, const NumbersInName& later) {
  const auto [low, high] = std::ranges::mismatch(earlier, later);
  if (high == later.end()) return false;
  const NumbersInName later_rest(std::next(high), later.end());
  if (low == earlier.end()) return *high <= highest_version && later_rest.empty();
  if (*low > *high) return false;
  if (std::any_of(earlier.begin(), std::next(low), begins_with_a_year) &&
      std::any_of(later.begin(), std::next(high), begins_with_a_year)) {
    return true;
  }
  const NumbersInName earlier_rest(std::next(low), earlier.end());
  return *high <= highest_version &&
         (earlier_rest == later_rest || earlier_rest.empty() || later_rest.empty());
}

}  // namespace

bool is_surely_earlier(const UploadPlace& left, const UploadPlace& right) {
  if (left.number != right.number) return left.number != 0 && left.number < right.number;
  if (left.number == 0 && left.export_folder != right.export_folder) return false;
  const auto earlier = words_and_numbers(left.name);
  const auto later = words_and_numbers(right.name);
  return earlier.first == later.first && counts_up(earlier.second, later.second);
}

}  // namespace judge
