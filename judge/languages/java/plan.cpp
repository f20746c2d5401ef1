#include "languages/java/plan.h"

#include <fmt/format.h>

#include "languages/driver_files.h"

namespace judge {
namespace {

constexpr int judge_builds_error_status = 65;  // This is COMPILE_ERROR in JudgeBuild.java.

std::vector<NamedBlob> java_tool_sources() {
  std::vector<NamedBlob> files;
  for (const char* name : {"Build", "Source", "Entry", "Main", "Driver", "Nodes", "Provided"}) {
    files.push_back(resource_file(fmt::format("java/Judge{}.java", name)));
  }
  return files;
}

BuildAttempt java_tools(const Toolchain& toolchain) {
  BuildAttempt attempt{
      .files = java_tool_sources(),
      .compile = {toolchain.tool, "-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1",
                  "-J-XX:-UsePerfData", "-proc:none", "-XDstringConcat=inline", "-d", "."}};
  for (const NamedBlob& file : attempt.files) attempt.compile.push_back(file.name);
  return attempt;
}

// Turns javac's command into that of a JVM in which JudgeBuild calls javac.
Words through_judge_build(const Words& javac, const Toolchain& toolchain, const Words& question) {
  Words command{toolchain.prefix / "bin/java", "-cp", "{prerequisite}"};
  Words arguments = question;
  for (auto word = javac.begin() + 1; word != javac.end(); ++word) {
    if (word->starts_with("-J")) command.push_back(word->substr(2));
    if (!word->starts_with("-J")) arguments.push_back(*word);
    if (*word == "--enable-preview") command.push_back(*word);
  }
  command.emplace_back("judge_.JudgeBuild");
  command.insert(command.end(), arguments.begin(), arguments.end());
  return command;
}

// Returns "" if the file's name cannot matter, so that a copy under another name finds the same
// build.
std::string file_stem_in(const Source& source) {
  const std::string stem = source.names.empty() ? "" : fs::path(source.names[0].second).stem();
  return contains(source.text, stem) ? stem : "";
}

std::vector<Shortcut> java_class_archives(const Toolchain& toolchain) {
  BuildAttempt attempt{.files = java_tool_sources(),
                       .compile = expand_command(
                           {"/bin/sh", "archive.sh", "{prefix}/bin", "{flags}"}, toolchain, {}, {}),
                       .time_limit = std::chrono::minutes(2)};
  attempt.files.push_back(resource_file("java/archive.sh"));
  attempt.files.push_back(resource_file("java/Typical.java"));
  const auto take = [](BuildAttempt& build) {
    build.compile.insert(build.compile.begin() + 1, "-XX:SharedArchiveFile={prebuilt}/javac.jsa");
  };
  return {Shortcut{{.attempts = {std::move(attempt)}}, take}};
}

}  // namespace

BuildPlan plan_java(const Toolchain& toolchain, const Source& source, const BuildGoal& goal) {
  const Language& language = toolchain.language;
  BuildAttempt attempt = plain_attempt(toolchain, source, goal);
  const Function* function = goal.wanted();
  const Words question{
      language.source,
      file_stem_in(source),
      goal.function ? "imports" : "",
      goal.may_be_program ? "main" : "",
      function == nullptr ? ""
                          : fmt::format("{} {} {}", function->class_name, function->name,
                                        join(signature_types(*function), " ")),
      function == nullptr
          ? language.source + ": no class has a `public static void main(String[] args)`\n"
          : missing_function_error(language, goal)};
  attempt.compile = through_judge_build(attempt.compile, toolchain, question);
  attempt.shortcuts = [&toolchain] { return java_class_archives(toolchain); };
  attempt.prebuilt_run_flags = {"-XX:SharedArchiveFile={prebuilt}/java.jsa"};
  attempt.leaves_entry = true;
  attempt.error_status = judge_builds_error_status;
  attempt.run.emplace_back("judge_.JudgeMain");
  return {.attempts = {std::move(attempt)}, .prerequisite = java_tools(toolchain)};
}

}  // namespace judge
