#include "grade/memory/memory.h"

#include <fmt/format.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/utsname.h>

#include <algorithm>
#include <ctime>
#include <fstream>

#include "base/fingerprint.h"
#include "base/interrupt.h"
#include "compile/packed_words.h"
#include "grade/memory/digests.h"
#include "grade/memory/libraries.h"

namespace judge {
namespace {

// Another release may judge differently, or lay an entry out differently.
std::string key_for_this_judge(const std::string& key) {
  return Fingerprint().add(judge_source_digest(), key).hex();
}

std::string read_processor_model() {
  utsname host{};
  uname(&host);
  std::string model = host.machine;
  std::ifstream processors("/proc/cpuinfo");
  for (std::string line; std::getline(processors, line) && !line.empty();) {
    // x86 has the first three of these, POWER the fourth, and ARM the rest.
    for (const std::string_view field :
         {"vendor_id", "cpu family", "model", "cpu\t", "CPU implementer", "CPU part"}) {
      if (line.starts_with(field)) model += "\n" + line;
    }
  }
  return Fingerprint().add("processor", model).hex();
}

// A run inherits these limits, so `ulimit -v` or `ulimit -f` can make it fail.
std::string inherited_limits() {
  std::string words;
  for (const auto resource : {RLIMIT_AS, RLIMIT_DATA, RLIMIT_FSIZE, RLIMIT_CPU}) {
    rlimit limit{};
    getrlimit(resource, &limit);
    words += fmt::format("{} {} ", limit.rlim_cur, limit.rlim_max);
  }
  return words;
}

std::chrono::nanoseconds since_epoch(const timespec& time) {
  return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

}  // namespace

const std::string& processor_model() {
  static const std::string model = read_processor_model();
  return model;
}

std::string Memory::digest_of(const Program& program, RunSpec spec) {
  // What was built ahead only makes a run start sooner.
  std::erase_if(spec.command, [](const std::string& word) { return contains(word, "{prebuilt}"); });
  Fingerprint digest;
  digest.add("judge", judge_source_digest()).add("run", program.digest_of(spec));
  digest.add("libraries", digest_of_libraries(program.toolchain()));
  digest.add("inherited", inherited_limits());
  add_reading_of_runs(digest, program.language());
  return digest.hex();
}

std::string Memory::digest_of_libraries(const Toolchain& toolchain) {
  if (cache_ == nullptr) return "";
  return libraries_.of(toolchain.language.id + toolchain.identity,
                       [&] { return digest_of_installed_libraries(toolchain, *this); });
}

std::optional<Words> Memory::find(const std::string& key) const {
  if (cache_ == nullptr || is_fresh_) return std::nullopt;
  Words fields = unpacked_words(cache_->find(key_for_this_judge(key)).value_or(""));
  if (fields.empty()) return std::nullopt;
  return fields;
}

void Memory::keep(const std::string& key, const Words& fields) {
  // The signal that interrupts the judge may have ended the run too.
  if (cache_ == nullptr || is_interrupted()) return;
  cache_->keep(key_for_this_judge(key), packed_words(fields));
}

std::chrono::nanoseconds Memory::time_for_files() {
  timespec now{};
  clock_gettime(CLOCK_REALTIME, &now);
  return since_epoch(now);
}

bool Memory::is_steady(const Blob& content) const {
  const std::string path = content.path();
  struct stat file{};
  struct stat link{};
  return path.empty() || (stat(path.c_str(), &file) == 0 && lstat(path.c_str(), &link) == 0 &&
                          std::max(since_epoch(file.st_ctim), since_epoch(link.st_ctim)) < began_);
}

bool Memory::is_steady(const Case& test) const {
  return is_steady(test.input.bytes) && is_steady(test.output.bytes);
}

// A failure also overrules an earlier pass, as under --fresh.
void Memory::note_check(const std::string& key, const Case& test, bool passed) {
  if (!passed || !is_steady(test)) return forget(key);
  keep(key, {"passed"});
}

void Memory::forget(const std::string& key) {
  if (cache_ != nullptr) cache_->keep(key_for_this_judge(key), "");
}

}  // namespace judge
