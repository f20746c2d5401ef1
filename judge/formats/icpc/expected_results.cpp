#include "formats/icpc/expected_results.h"

#include <algorithm>

namespace judge::icpc {
namespace {

constexpr std::string_view every_code = "AC WA TLE RTE";

// The format has four verdicts. Too much memory is a crash there, and too much output is a crash or
// a wrong answer, depending on the contest system.
std::vector<Verdict> verdicts_for(const std::vector<std::string>& codes) {
  const auto has = [&](std::string_view code) { return std::ranges::count(codes, code) > 0; };
  std::vector<Verdict> verdicts;
  if (has("AC")) verdicts.push_back(Verdict::accepted);
  if (has("WA")) verdicts.push_back(Verdict::wrong_answer);
  if (has("TLE")) verdicts.push_back(Verdict::time_limit);
  if (has("RTE")) verdicts.insert(verdicts.end(), {Verdict::runtime_error, Verdict::memory_limit});
  if (has("WA") || has("RTE")) verdicts.push_back(Verdict::output_limit);
  return verdicts;
}

std::vector<Verdict> verdicts_at(const YamlNode& node) {
  const std::vector<std::string> known = split_words(every_code);
  std::vector<std::string> codes;
  for (const YamlNode& item : node.one_or_many()) {
    if (!is_among(item.text(), every_code)) item.fail_expecting("one of " + join(known, ", "));
    codes.emplace_back(item.text());
  }
  return verdicts_for(codes);
}

std::vector<Verdict> domjudge_verdicts(std::string name) {
  std::ranges::replace(name, '_', '-');
  if (is_among(name, "correct accepted")) return {Verdict::accepted};
  if (is_among(name, "wrong-answer no-output")) return {Verdict::wrong_answer};
  if (is_among(name, "timelimit time-limit-exceeded")) return {Verdict::time_limit};
  if (is_among(name, "run-error run-time-error")) {
    return {Verdict::runtime_error, Verdict::memory_limit};
  }
  if (name == "output-limit") return {Verdict::output_limit};
  if (name == "compiler-error") return {Verdict::compile_error};
  return {};
}

}  // namespace

void apply_rule_keys(const YamlNode& entry, Expectation& expectation) {
  if (const auto node = entry.find("permitted")) expectation.permitted = verdicts_at(*node);
  if (const auto node = entry.find("required")) expectation.required = verdicts_at(*node);
  if (const auto node = entry.find("message")) expectation.message = node->prose();
  if (const auto node = entry.find("score")) {
    const std::vector<YamlNode> ends = node->one_or_many();
    if (ends.empty() || ends.size() > 2) node->fail_expecting("a score, or [least, most]");
    expectation.score = {ends.front().number(), ends.back().number()};
  }
}

std::optional<Expectation> expectation_in_comment(const fs::path& source) {
  if (is_folder(source)) return std::nullopt;
  constexpr std::string_view mark = "@expected_results@:";
  const std::string text = to_lower(Blob::text_file(source).head(kibibytes(256).count));
  const std::size_t at = text.find(mark);
  if (at == std::string::npos) return std::nullopt;
  std::string names = text.substr(at + mark.size(), text.find('\n', at) - at - mark.size());
  std::ranges::replace(names, ',', ' ');
  Expectation expectation;
  for (const std::string& name : split_words(names)) {
    std::ranges::copy(domjudge_verdicts(name), std::back_inserter(expectation.required));
  }
  return expectation.required.empty() ? std::nullopt : std::optional(expectation);
}

}  // namespace judge::icpc
