#include "compile/prebuilts.h"

#include <fmt/format.h>

#include <algorithm>
#include <span>
#include <utility>

#include "compile/compiler.h"

namespace judge {
namespace {

constexpr std::size_t most_demands = 100;
constexpr std::size_t most_granted = 2;

std::vector<Shortcut> shortcuts_of(const BuildAttempt& attempt) {
  return attempt.shortcuts ? attempt.shortcuts() : std::vector<Shortcut>();
}

void pack_text(std::string& bytes, std::string_view text) {
  bytes += fmt::format("{} {}", text.size(), text);
}

std::string unpack_text(std::string_view& bytes) {
  const std::size_t start = bytes.find(' ') + 1;
  std::string text(bytes.substr(start, std::stoul(std::string(bytes.substr(0, start)))));
  bytes.remove_prefix(start + text.size());
  return text;
}

void pack_attempt(std::string& bytes, const BuildAttempt& attempt) {
  pack_text(bytes, std::to_string(attempt.time_limit.value_or(Duration()).count()));
  pack_text(bytes, std::to_string(attempt.compile.size()));
  for (const std::string& word : attempt.compile) pack_text(bytes, word);
  pack_text(bytes, std::to_string(attempt.files.size()));
  for (const NamedBlob& file : attempt.files) {
    pack_text(bytes, file.name);
    pack_text(bytes, file.content.read_all());
  }
}

BuildAttempt unpack_attempt(std::string_view& bytes) {
  BuildAttempt attempt;
  if (const Duration limit(std::stoll(unpack_text(bytes))); limit != Duration())
    attempt.time_limit = limit;
  attempt.compile.resize(std::stoul(unpack_text(bytes)));
  for (std::string& word : attempt.compile) word = unpack_text(bytes);
  attempt.files.resize(std::stoul(unpack_text(bytes)));
  for (NamedBlob& file : attempt.files) file = {unpack_text(bytes), Blob(unpack_text(bytes))};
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
  std::string bytes;
  for (const auto& [language, plan] : wanted) {
    pack_text(bytes, language);
    pack_attempt(bytes, plan.attempts.front());
    pack_attempt(bytes, plan.prerequisite.value_or(BuildAttempt()));
  }
  return bytes;
}

std::vector<WantedPrebuilt> unpacked_prebuilts(std::string_view bytes) {
  std::vector<WantedPrebuilt> wanted;
  while (!bytes.empty()) {
    WantedPrebuilt one{unpack_text(bytes), {.attempts = {unpack_attempt(bytes)}}};
    if (BuildAttempt first = unpack_attempt(bytes); !first.compile.empty())
      one.plan.prerequisite = std::move(first);
    wanted.push_back(std::move(one));
  }
  return wanted;
}

}  // namespace judge
