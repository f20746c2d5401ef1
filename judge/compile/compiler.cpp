#include "compile/compiler.h"

#include <fmt/format.h>

#include <algorithm>
#include <csignal>
#include <memory>
#include <random>

#include "base/error.h"
#include "base/fingerprint.h"
#include "base/unicode.h"
#include "compile/system_reads.h"
#include "languages/sizes.h"
#include "sandbox/box.h"

namespace judge {
namespace {

constexpr RunLimits compiler_limits{.cpu_time = std::chrono::seconds(30),
                                    .memory = mebibytes(2048),
                                    .output = mebibytes(4),
                                    .scratch = mebibytes(512),
                                    .stack = mebibytes(64)};

constexpr std::size_t shown_of_a_crash = 400;  // That is enough for the cause and a stack frame.

RunLimits limits_of(const BuildAttempt& attempt) {
  RunLimits limits = compiler_limits;
  limits.cpu_time = std::max(attempt.time_limit.value_or(limits.cpu_time), attempt.at_least.time);
  limits.memory = std::max(limits.memory, attempt.at_least.memory);
  limits.scratch = std::max(limits.scratch, Bytes{limits.memory.count / 4});
  return limits;
}

// Three files are kept with the built ones. This has the attempt's index on one line, and then what
// the compiler said.
constexpr const char* record_name = ".build";
// This has what follows entry_mark.
constexpr const char* entry_name = ".entry";
// This has the record of the system's files that were read.
constexpr const char* reads_name = ".reads";

std::string entry_left_in(const fs::path& folder, const BuildAttempt& attempt) {
  if (!attempt.leaves_entry) return "program";
  for (const fs::path& file : list_folder(folder)) {
    const std::string name = file.filename();
    if (!fs::is_regular_file(file) || std::ranges::count(attempt.files, name, &NamedBlob::name) > 0)
      continue;
    const std::string bytes = Blob::file(file).read_all();
    for (const char* kind : {"function\n", "program\n"}) {
      const std::size_t mark = bytes.find(std::string(entry_mark) + kind);
      if (mark != std::string::npos) return bytes.c_str() + mark + entry_mark.size();
    }
  }
  throw JudgeError("the compiler left no word of what the program calls");
}

std::string reads_of(const StoreEntry& files) {
  return read_file(files.folder / reads_name, mebibytes(16));
}

Compiled compiled_in(StoreEntry files, std::string digest) {
  const std::string record = read_file(files.folder / record_name, mebibytes(1));
  const std::string text = read_file(files.folder / entry_name, mebibytes(1));
  const std::vector<std::string_view> lines = split_lines(text);
  Entry entry{lines.at(0) == "function" ? Calling::function : Calling::program};
  if (lines.size() > 1) entry.name = lines[1];
  if (lines.size() > 2) entry.details.assign(lines.begin() + 2, lines.end());
  return {std::move(files), std::stoul(record), record.substr(record.find('\n') + 1), entry,
          std::move(digest)};
}

// Returns why the compiler was stopped, or "" if it ended by itself.
std::string compiler_overrun(const RunResult& run, const BuildAttempt& attempt) {
  const auto passed = [](const std::string& limit) {
    return fmt::format("the compiler was stopped at its limit of {}\n", limit);
  };
  switch (run.stop) {
    case Stop::none: return "";
    case Stop::cpu:
    case Stop::stalled: return passed(format_duration(limits_of(attempt).cpu_time));
    case Stop::memory: return passed(format_bytes(limits_of(attempt).memory) + " of memory");
    case Stop::tasks: return passed(count_of(launcher::most_tasks, "thread"));
    case Stop::output: return passed(format_bytes(compiler_limits.output) + " of messages");
    case Stop::scratch: return passed(format_bytes(limits_of(attempt).scratch) + " of files");
    case Stop::ceiling:
    case Stop::cancelled: break;
  }
  throw JudgeError("the compiler could not finish: this machine is too busy; try again");
}

void require_room_to_compile(std::string_view output) {
  std::error_code unknown;
  const fs::path temp = system_temp_folder();
  if ((contains(output, "No space left") || contains(output, "Disk quota")) &&
      fs::space(temp, unknown).available < compiler_limits.scratch.count) {
    throw JudgeError(fmt::format("{} is full; free some space, or set TMPDIR", temp.string()));
  }
}

// A kill by the box comes with a Stop, so these kills are the host's, mostly for want of memory.
// The phrases are how GCC, Clang and a shell report a child that was killed.
void require_compiler_survived(const RunResult& run, const BuildAttempt& attempt) {
  const auto reports_a_kill = [](std::string_view line) {
    const std::size_t colon = line.find(':');
    const std::string_view said = line.substr(std::min(colon, line.size()));
    return line == "Killed" || said.starts_with(": fatal error: Killed signal") ||
           said == ": fatal error: ld terminated with signal 9 [Killed]" ||
           said == ": error: unable to execute command: Killed";
  };
  if (run.signal == SIGKILL || std::ranges::any_of(split_lines(run.errors), reports_a_kill)) {
    throw JudgeError("the compiler was killed; this machine may be short of memory, so try -j 1");
  }
  if (attempt.error_status && run.exit_code != attempt.error_status) {
    const std::string said = run.output.head(shown_of_a_crash) + run.errors;
    throw JudgeError("the compiler crashed or could not start; check it and its flags. It said: " +
                     printable_line(cut(join(split_words(said), " "), shown_of_a_crash)));
  }
}

RunSpec compiler_run(const BuildAttempt& attempt, const Toolchain& toolchain) {
  const Language& language = toolchain.language;
  Words environment = language.includes ? settings_that_list_reads() : Words();
  environment.insert(environment.end(), language.environment.begin(), language.environment.end());
  return {.command = attempt.compile,
          .environment = with_sizes(environment, language, limits_of(attempt).memory),
          .limits = limits_of(attempt),
          .files = attempt.files};
}

// A precompiled header instantiates templates early: before a source can specialise them, and under
// other pragmas than those at its end. That can cause these errors, so they are tried again without
// it.
bool may_blame_a_shortcut(std::string_view errors) {
  return contains(errors, "after instantiation") || contains(errors, "inlining failed") ||
         contains(errors, "internal compiler error") || contains(errors, "PCH");
}

}  // namespace

Compiler::Compiler(Isolation isolation, const Store& store, const Toolchain& toolchain,
                   const BuildPlan& plan)
    : isolation_(isolation), store_(store), toolchain_(toolchain), plan_(plan) {
  Fingerprint key;
  key.add("isolation", isolation_name(isolation)).add("toolchain", toolchain.identity);
  for (const std::string& setting : toolchain.language.environment) key.add("environment", setting);
  if (toolchain.language.includes) key.add("local", local_installation_stamp());
  for (const BuildAttempt& attempt : plan.attempts) {
    key.add("attempt", attempt.leaves_entry ? "leaves its entry" : "");
    if (const auto& loading = attempt.loading) {
      key.add("loading", loading->may_be_program ? "either" : "function");
      for (const std::string& word : loading->command) key.add("word", word);
      for (const fs::path& path : toolchain.needs) key.add("needs", path.native());
    }
    if (!attempt.refusal.empty()) key.add("refusal", attempt.refusal);
    for (const std::string& word : attempt.compile) key.add("word", word);
    key.add("named", stamp_of_files_in(attempt.compile, toolchain.needs));
    for (const NamedBlob& file : attempt.files)
      key.add("file", file.name).add("content", file.content);
  }
  if (plan.prerequisite) {
    key.add("prerequisite", Compiler(isolation, store, toolchain, {{*plan.prerequisite}}).key());
  }
  key_ = key.hex();
}

// An entry whose system headers have changed stays, since another judge may be running it. Its
// successor is kept under a key that adds what those headers hold now.
std::optional<Compiled> Compiler::find(std::string& key) const {
  for (key = key_; std::optional<StoreEntry> entry = store_.find(key);) {
    const auto [recorded, changes] = digests_of_reads(reads_of(*entry));
    if (changes.empty())
      return compiled_in(std::move(*entry), Fingerprint().add(key_, recorded).hex());
    key = Fingerprint().add(key, changes).hex();
  }
  return std::nullopt;
}

std::optional<Compiled> Compiler::cached() const {
  std::string key;
  return find(key);
}

Compiled Compiler::compile(const Prebuilts* prebuilts,
                           const std::optional<StoreEntry>& prerequisite) const {
  std::unique_ptr<Box> box;
  const auto run_in_a_box = [&](const BuildAttempt& attempt, const StoreEntry* prebuilt) {
    BoxSpec spec{.toolchain = toolchain_.needs, .allows_children = true};
    spec.toolchain.insert(spec.toolchain.end(), attempt.needs.begin(), attempt.needs.end());
    if (prebuilt != nullptr) spec.shared.push_back({"prebuilt", prebuilt->folder});
    if (prerequisite) spec.shared.push_back({"prerequisite", prerequisite->folder});
    box = std::make_unique<Box>(isolation_, spec);
    return box->run(compiler_run(attempt, toolchain_));
  };
  Failures failures;
  for (std::size_t index = 0; index < plan_.attempts.size(); ++index) {
    const BuildAttempt& attempt = plan_.attempts[index];
    if (attempt.is_worth_trying && !attempt.is_worth_trying(failures)) continue;
    std::string output;
    std::optional<Loaded> loaded;
    std::optional<OpenShortcut> shortcut;
    if (!attempt.compile.empty()) {
      if (prebuilts != nullptr) shortcut = prebuilts->find(toolchain_, attempt);
      RunResult run = shortcut ? run_in_a_box(shortcut->attempt, &shortcut->prebuilt)
                               : run_in_a_box(attempt, nullptr);
      if (shortcut && !run.succeeded() &&
          (may_blame_a_shortcut(run.errors) || !store_.confirm(shortcut->prebuilt))) {
        run = run_in_a_box(attempt, nullptr);
      }
      output = run.output.head(kibibytes(32).count) + run.errors;
      if (run.stop != Stop::none) return {.output = output + compiler_overrun(run, attempt)};
      if (!run.succeeded()) {
        require_room_to_compile(output);
        require_compiler_survived(run, attempt);
        failures.push_back(std::move(output));
        continue;
      }
    }
    if (attempt.loading) {
      BuildAttempt built = attempt;
      // A translator such as esbuild has made new files. The command that runs them gives their
      // names.
      for (const std::string& word : attempt.compile.empty() ? Words() : attempt.run) {
        const std::string name = fs::path(word).filename();
        if (!word.starts_with("{program}/") ||
            std::ranges::count(built.files, name, &NamedBlob::name) > 0)
          continue;
        if (auto made = box->scratch().file(name)) built.files.push_back({name, std::move(*made)});
      }
      loaded = load_solution(isolation_, toolchain_, built, *attempt.loading);
      if (loaded->found.empty()) {
        failures.push_back(loaded->errors);
        continue;
      }
      if (!loaded->entry) return {.output = attempt.loading->nothing_found};
    }
    if (!attempt.refusal.empty()) return {.output = attempt.refusal};
    std::string reads = shortcut ? reads_of(shortcut->prebuilt) : "";
    if (const auto list =
            attempt.compile.empty() ? std::nullopt : box->scratch().file(reads_file)) {
      reads += record_of_reads(list->read_all(), toolchain_.needs);
    }
    return keep(shortcut ? shortcut->attempt : attempt, index, output,
                attempt.compile.empty() ? nullptr : box.get(), loaded, reads);
  }
  return {.output = plan_.explain ? plan_.explain(failures) : failures.back()};
}

Compiled Compiler::keep(const BuildAttempt& attempt, std::size_t index, const std::string& output,
                        const Box* box, const std::optional<Loaded>& loaded,
                        const std::string& reads) const {
  const auto fill = [&](const fs::path& folder) {
    if (box != nullptr) {
      box->scratch().copy_to(folder);
    } else {
      for (const auto& [name, content] : attempt.files) {
        content.write_to(create_file(folder / name).get(), name);
      }
    }
    if (loaded) write_file(folder / "judge_found", loaded->found);
    write_file(folder / entry_name,
               loaded ? loaded->entry.value() : entry_left_in(folder, attempt));
    write_file(folder / reads_name, reads);
    write_file(folder / record_name, fmt::format("{}\n{}", index, output));
  };
  // A load that failed may pass next time, with other limits or with a module installed. So it is
  // kept under a random key, which nothing looks up.
  const bool is_final = !loaded || loaded->is_final;
  const std::string once = std::to_string(std::random_device()());
  std::string key;
  find(key);
  if (!is_final) key = Fingerprint().add(key_, once).hex();
  return compiled_in(
      store_.publish(key, fill),
      Fingerprint().add(is_final ? key_ : key, digests_of_reads(reads).recorded).hex());
}

}  // namespace judge
