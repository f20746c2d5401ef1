#include "grade/crash.h"

#include <fmt/format.h>

#include <csignal>
#include <cstring>

#include "base/text.h"
#include "base/unicode.h"
#include "languages/crash_report.h"

namespace judge {
namespace {

constexpr std::size_t longest_cause = 300;

// Returns what follows the last `mark` on its line, if there is a `mark`.
std::optional<std::string_view> rest_after(std::string_view text, std::string_view mark) {
  const std::size_t at = text.rfind(mark);
  if (at == std::string_view::npos) return std::nullopt;
  text.remove_prefix(at + mark.size());
  return trim(text.substr(0, text.find('\n')));
}

// Returns " at FILE:LINE" for the first place in the author's files that stderr names.
std::string place_in(std::string_view errors, const Language& language) {
  const std::string file = language.source + ":";
  const std::size_t at = std::min(errors.find(file), errors.find("judge_header_"));
  if (at == std::string_view::npos) return "";
  const std::size_t line = errors.find(':', at) + 1;
  const std::size_t end = errors.find_first_not_of("0123456789", line);
  return line == 0 || end == line ? "" : fmt::format(" at {}", errors.substr(at, end - at));
}

std::optional<std::string> cause_from_runtime(std::string_view errors) {
  if (auto misuse = library_misuse(errors)) return misuse;
  if (const auto type = rest_after(errors, "terminate called after throwing an instance of ")) {
    const auto what = rest_after(errors, "what(): ");
    return fmt::format("uncaught exception {}{}{}", *type, what ? ": " : "", what.value_or(""));
  }
  if (const auto rest = rest_after(errors, ": Assertion ")) {
    return fmt::format("failed assertion {}", rest->substr(0, rest->rfind(" failed")));
  }
  if (const auto rest = rest_after(errors, ": runtime error: ")) return std::string(*rest);
  if (const auto rest = rest_after(errors, "SUMMARY: AddressSanitizer: ")) {
    const std::string_view kind = rest->substr(0, rest->find(' '));
    return kind == "SEGV" ? "invalid memory access" : substitute(kind, {{"-", " "}});
  }
  return std::nullopt;
}

std::string cause_from_status(const RunResult& run) {
  switch (run.signal) {
    case 0: return fmt::format("exited with status {}", run.exit_code);
    case SIGSEGV: return "segmentation fault: an invalid memory access, or a stack overflow";
    case SIGBUS: return "bus error: an invalid memory access";
    case SIGFPE: return "arithmetic error: an integer division by zero, or one that overflows";
    case SIGABRT: return "aborted";
    case SIGILL:
    case SIGTRAP: return "illegal instruction: often a function that ends without a return";
    case SIGSYS: return "made a forbidden system call";
    default: break;
  }
  const char* name = sigabbrev_np(run.signal);
  return fmt::format("killed by signal {}{}", run.signal,
                     name == nullptr ? "" : fmt::format(" (SIG{})", name));
}

}  // namespace

std::string advice_on_crash(std::string_view cause) {
  if (!cause.starts_with("RecursionError")) return "";
  return "raise the limit with sys.setrecursionlimit. Python 3.12 and 3.13 still stop a few "
         "thousand calls deep under @cache, so keep the results in a dict there";
}

std::string crash_in_words(const RunResult& run, const Language& language) {
  if (const auto report = read_crash_report(language, run.errors)) {
    const std::string cause = cut(report->cause, longest_cause);
    const std::string place =
        report->line.empty() ? "" : fmt::format(" at {}:{}", language.source, report->line);
    const std::string advice = advice_on_crash(cause);
    return cause + place + (advice.empty() ? "" : "; " + advice);
  }
  const std::optional<std::string> cause = cause_from_runtime(run.errors);
  if (!cause) return cause_from_status(run);
  return cut(*cause, longest_cause) + place_in(run.errors, language);
}

}  // namespace judge
