#include "formats/verdict_folders.h"

#include <algorithm>
#include <array>

#include "base/text.h"

namespace judge {
namespace {

struct VerdictFolder {
  std::string_view name;
  std::string_view native;  // In a native problem, the solution's verdict must be one of these.
  // In an ICPC package, some case must get one of `icpc`, and the other cases may also get `also`
  // or `also_in_legacy`. There too much memory is a crash, and too much output is a crash or a
  // wrong answer, depending on the contest system.
  std::string_view icpc;
  std::string_view also;
  std::string_view also_in_legacy;

  std::string_view required(Dialect dialect) const {
    return dialect == Dialect::native ? native : icpc;
  }
};

constexpr std::array<VerdictFolder, 8> verdict_folders{{
    {"accepted", "AC", "AC", "", ""},
    {"wrong_answer", "WA", "WA OLE", "AC", "AC"},
    {"time_limit_exceeded", "TLE", "TLE", "AC", "AC WA OLE"},
    {"memory_limit_exceeded", "MLE", "", "", ""},
    {"output_limit_exceeded", "OLE", "", "", ""},
    {"run_time_error", "RE", "RE MLE OLE", "AC", "AC WA TLE"},
    {"rejected", "WA TLE MLE OLE RE", "WA TLE RE MLE OLE", "AC", "AC"},
    {"brute_force", "", "TLE RE MLE OLE", "AC", "AC"},
}};

}  // namespace

std::vector<std::string> verdict_folder_names(Dialect dialect) {
  std::vector<std::string> names;
  for (const VerdictFolder& folder : verdict_folders) {
    if (!folder.required(dialect).empty()) names.emplace_back(folder.name);
  }
  names.emplace_back(partial_folder);
  return names;
}

std::optional<Expectation> expectation_of_folder(std::string_view name, Dialect dialect) {
  if (name == partial_folder) return Expectation{.is_partial = true};
  const auto* const folder = std::ranges::find(verdict_folders, name, &VerdictFolder::name);
  if (folder == verdict_folders.end() || folder->required(dialect).empty()) return std::nullopt;
  Expectation expectation{.required = verdicts_named(folder->required(dialect))};
  if (dialect == Dialect::native) return expectation;
  expectation.scope = Expectation::Scope::every_case;
  const std::string also(dialect == Dialect::icpc ? folder->also : folder->also_in_legacy);
  std::erase_if(expectation.permitted, [&](Verdict verdict) {
    return !is_among(verdict_code(verdict), folder->icpc) && !is_among(verdict_code(verdict), also);
  });
  return expectation;
}

std::string folder_for_verdicts(const std::vector<Verdict>& verdicts, Dialect dialect) {
  for (const VerdictFolder& folder : verdict_folders) {
    const auto fits = [&](Verdict verdict) {
      return is_among(verdict_code(verdict), folder.required(dialect));
    };
    if (!verdicts.empty() && std::ranges::all_of(verdicts, fits)) return std::string(folder.name);
  }
  return "";
}

std::vector<Verdict> verdicts_named(std::string_view codes) {
  std::vector<Verdict> verdicts;
  for (const std::string& code : split_words(codes)) {
    if (const auto verdict = parse_verdict_code(code)) verdicts.push_back(*verdict);
  }
  return verdicts;
}

}  // namespace judge
