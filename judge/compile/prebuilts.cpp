#include "compile/prebuilts.h"

#include <algorithm>
#include <span>
#include <utility>

#include "compile/compiler.h"
#include "compile/packed_words.h"

namespace judge {
namespace {

constexpr std::size_t most_demands = 100;
constexpr std::size_t most_granted = 2;

std::vector<Shortcut> shortcuts_of(const BuildAttempt& attempt) {
  return attempt.shortcuts ? attempt.shortcuts() : std::vector<Shortcut>();
}

// The fields are the time limit, the command, and then each file's name and content.
std::string packed_attempt(const BuildAttempt& attempt) {
  Words fields{std::to_string(attempt.time_limit.value_or(Duration()).count()),
               packed_words(attempt.compile)};
  for (const auto& [name, content] : attempt.files)
    fields.insert(fields.end(), {name, content.read_all()});
  return packed_words(fields);
}

BuildAttempt unpacked_attempt(std::string_view bytes) {
  const Words fields = unpacked_words(bytes);
  BuildAttempt attempt{.compile = unpacked_words(fields.at(1))};
  if (const Duration limit(std::stoll(fields[0])); limit != Duration()) attempt.time_limit = limit;
  for (std::size_t i = 2; i < fields.size(); i += 2)
    attempt.files.push_back({fields[i], Blob(fields.at(i + 1))});
  return attempt;
}

}  // namespace

std::optional<OpenShortcut> Prebuilts::find(const Toolchain& toolchain,
                                            const BuildAttempt& attempt) const {
  for (const Shortcut& shortcut : shortcuts_of(attempt)) {
    if (auto built = Compiler(isolation_, store_, toolchain, shortcut.ahead).cached()) {
      OpenShortcut open{std::move(built->files.value()), attempt};
      shortcut.take(open.attempt);
      return open;
    }
  }
  return std::nullopt;
}

void Prebuilts::want(const Toolchain& toolchain, const BuildAttempt& attempt) {
  for (const Shortcut& shortcut : shortcuts_of(attempt)) {
    const Compiler ahead(isolation_, store_, toolchain, shortcut.ahead);
    const std::string& key = ahead.key();
    if (ahead.cached()) return;
    if (!shortcut.is_worth_building) continue;
    const std::lock_guard lock(mutex_);
    if (const auto wish = std::ranges::find(demands_, key, &PrebuiltDemand::key);
        wish != demands_.end()) {
      ++wish->count;
    } else if (demands_.size() < most_demands) {
      demands_.push_back({key, {toolchain.language.id, shortcut.ahead}, 1});
    }
  }
}

std::vector<WantedPrebuilt> Prebuilts::take_most_wanted(int least_times) {
  const std::lock_guard lock(mutex_);
  std::ranges::stable_sort(demands_, std::greater(), &PrebuiltDemand::count);
  std::vector<WantedPrebuilt> wanted;
  for (PrebuiltDemand& wish : std::span(demands_).first(std::min(demands_.size(), most_granted))) {
    if (wish.count >= least_times && !std::exchange(wish.is_taken, true))
      wanted.push_back(wish.what);
  }
  return wanted;
}

std::string packed(const std::vector<WantedPrebuilt>& wanted) {
  Words fields;
  for (const auto& [language, plan] : wanted) {
    fields.insert(fields.end(), {language, packed_attempt(plan.attempts.front()),
                                 plan.prerequisite ? packed_attempt(*plan.prerequisite) : ""});
  }
  return packed_words(fields);
}

std::vector<WantedPrebuilt> unpacked_prebuilts(std::string_view bytes) {
  const Words fields = unpacked_words(bytes);
  std::vector<WantedPrebuilt> wanted;
  for (std::size_t i = 0; i + 2 < fields.size(); i += 3) {
    BuildPlan plan{.attempts = {unpacked_attempt(fields[i + 1])}};
    if (!fields[i + 2].empty()) plan.prerequisite = unpacked_attempt(fields[i + 2]);
    wanted.push_back({fields[i], std::move(plan)});
  }
  return wanted;
}

}  // namespace judge
