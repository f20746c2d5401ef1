#include "cli/command.h"

#include <fmt/format.h>

#include "base/error.h"
#include "problem/value.h"

namespace judge {

std::int64_t whole_number_in(const GivenOption& given, std::int64_t least, std::int64_t most) {
  if (const std::optional<Value> number = parse_scalar(Scalar::int64, given.value)) {
    const auto value = number->as<std::int64_t>();
    if (value >= least && value <= most) return value;
  }
  throw InputError(fmt::format("{} takes a whole number from {}{}, got '{}'", given.name, least,
                               most == INT64_MAX ? " up" : fmt::format(" to {}", most),
                               given.value));
}

Option required(Option option) {
  option.is_required = true;
  return option;
}

Option kept(Option option) {
  option.is_kept = true;
  return option;
}

Option with_help(Option option, std::string help) {
  option.help = std::move(help);
  return option;
}

Option json_option(Arguments& arguments) {
  return {"--json", "", "Print one JSON object", into(arguments.json)};
}

std::vector<Option> joined(const std::vector<std::vector<Option>>& lists) {
  std::vector<Option> all;
  for (const std::vector<Option>& list : lists) all.insert(all.end(), list.begin(), list.end());
  return all;
}

}  // namespace judge
