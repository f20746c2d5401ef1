#include "search/mutate/source_parser.h"

#include <fmt/format.h>

#include "base/error.h"
#include "base/unicode.h"
#include "sandbox/box.h"

namespace judge {
namespace {

constexpr RunLimits parser_limits{.cpu_time = std::chrono::seconds(60),
                                  .memory = mebibytes(2048),
                                  .output = mebibytes(512),
                                  .scratch = mebibytes(512),
                                  .stack = mebibytes(64)};

constexpr std::string_view whole_library_prelude =
    "#include <bits/stdc++.h>\nusing namespace std;\n#line 1\n";

Language clang_as_a_language() {
  return {.name = "parsing C++",
          .tools = {"clang++"},
          .package = "clang",
          .needs = {"{prefix}/bin", "{prefix}/include", "{prefix}/lib", "{prefix}/lib64"}};
}

class SourceParser {
 public:
  SourceParser(const Toolchain& compiler, Isolation isolation)
      : compiler_(compiler),
        clang_(find_toolchain(clang_as_a_language(), isolation)),
        box_(isolation, {.toolchain = needs_of_both(), .allows_children = true}) {}

  ParsedSource parse(const Source& source, std::string_view prelude) {
    ParsedSource parsed{expand(source, prelude)};
    // The includes are precompiled because Clang leaves a precompiled header out of its dump, which
    // would otherwise take gigabytes.
    const NamedBlob library{"library.h", Blob(parsed.source.includes())};
    run(clang_,
        {"-Xclang", "-fallow-pch-with-compiler-errors", "-x", "c++-header", library.name, "-o",
         "library.pch"},
        {library});
    const std::optional<Blob> precompiled = box_.scratch().file("library.pch");
    if (!precompiled) throw JudgeError("clang cannot read the headers that the reference includes");
    const RunResult dump =
        run(clang_,
            {"-fsyntax-only", "-ferror-limit=0", "-fno-caret-diagnostics", "-Wno-c++11-narrowing",
             "-include-pch", "library.pch", "-Xclang", "-fallow-pch-with-compiler-errors",
             "-Xclang", "-fno-validate-pch", "-Xclang", "-ast-dump=json", "own.cpp"},
            {library,
             {"library.pch", Blob(precompiled->read_all())},
             {"own.cpp", Blob(parsed.source.without_includes())}});
    parsed.tree = read_syntax_tree(dump.output.read_all());
    count_errors(dump.errors, parsed);
    return parsed;
  }

 private:
  std::vector<fs::path> needs_of_both() const {
    std::vector<fs::path> needs = compiler_.needs;
    needs.insert(needs.end(), clang_.needs.begin(), clang_.needs.end());
    return needs;
  }

  ExpandedSource expand(const Source& source, std::string_view prelude) {
    const std::string& name = compiler_.language.source;
    std::vector<NamedBlob> files = source.companions;
    files.push_back({name, Blob(std::string(prelude) + source.text)});
    const RunResult expansion = run(compiler_, {"-E", "-dI", name}, std::move(files));
    if (!expansion.succeeded()) {
      throw JudgeError("cannot expand the reference's macros\n" +
                       printable(substitute(expansion.errors, source.names)));
    }
    return {expansion.output.read_all(), name};
  }

  RunResult run(const Toolchain& toolchain, const Words& arguments, std::vector<NamedBlob> files) {
    Words command{toolchain.tool, "-w"};
    command.insert(command.end(), compiler_.language.flags.begin(), compiler_.language.flags.end());
    command.insert(command.end(), arguments.begin(), arguments.end());
    RunResult result =
        box_.run({.command = command, .limits = parser_limits, .files = std::move(files)});
    if (!result.exited() || result.exit_code > 1) {
      throw JudgeError(fmt::format("{} crashed or passed its limits on the reference\n{}",
                                   toolchain.tool.string(), printable(cut(result.errors, 2000))));
    }
    return result;
  }

  static void count_errors(std::string_view errors, ParsedSource& parsed) {
    for (const std::string_view line : split_lines(errors)) {
      const std::size_t at = line.find("error: ");
      if (at == std::string_view::npos || parsed.error_count++ > 0) continue;
      parsed.first_error = printable_line(cut(line.substr(at), 200));
    }
  }

  const Toolchain& compiler_;
  const Toolchain clang_;
  Box box_;
};

}  // namespace

ParsedSource parse_source(const Source& source, bool may_lack_includes, const Toolchain& compiler,
                          Isolation isolation) {
  SourceParser parser(compiler, isolation);
  // Parsing the whole library takes seconds, so the source is first tried without it.
  ParsedSource bare = parser.parse(source, "");
  if (bare.error_count == 0 || !may_lack_includes) return bare;
  ParsedSource helped = parser.parse(source, whole_library_prelude);
  return helped.error_count <= bare.error_count ? std::move(helped) : std::move(bare);
}

}  // namespace judge
