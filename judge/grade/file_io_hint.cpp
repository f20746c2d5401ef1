#include "grade/file_io_hint.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/unicode.h"

namespace judge {
namespace {

// Returns the quoted names, such as input.txt, on lines that open something.
Words files_opened_in(std::string_view source) {
  Words names;
  for (std::string_view line : split_lines(source)) {
    const auto has = [&](const char* word) { return contains(line, word); };
    if (!has("open") && !has("File") && !has("stream")) continue;
    for (std::size_t quote = 0; (quote = line.find_first_of("\"'")) != std::string_view::npos;) {
      line.remove_prefix(quote + 1);
      const std::string name(line.substr(0, line.find_first_of("\"' ")));
      if (has_extension_among(name, ".txt .in .inp .out")) names.push_back(name);
    }
  }
  return names;
}

}  // namespace

std::string file_io_hint_for(const RunResult& run, const Program& program, const IoFiles& io) {
  const auto built = [&](const std::string& name) {
    const fs::path file = program.folder() / name;
    return fs::is_regular_file(file) ? Blob::file(file).read_all() : "";
  };
  Words names = files_opened_in(built(program.language().source));
  if (names.empty()) return "";
  // Many templates open files only on the author's machine, under an #ifdef. The compiler has then
  // dropped the names, so we look for them in the built program.
  const std::string executable = built("program");
  const bool is_compiled = !executable.empty();
  const std::string& witness = is_compiled ? executable : run.errors;
  std::erase_if(names, [&](const std::string& name) {
    const bool is_live =
        contains(witness, name) || (!is_compiled && run.succeeded() && run.output.head(1).empty());
    return !is_live || name == io.input || name == io.output;
  });
  if (names.empty()) return "";
  if (io != IoFiles()) {
    return printable(
        fmt::format("it opens {}, but here a solution {}", names.front(), io.in_words()));
  }
  return printable(fmt::format(
      "it opens {}, but here a solution reads stdin and writes stdout; {}, or name the problem's "
      "files with --io or `io` in problem.yaml",
      names.front(),
      program.language().includes ? "put that line under #ifndef ONLINE_JUDGE"
                                  : "remove that line"));
}

}  // namespace judge
