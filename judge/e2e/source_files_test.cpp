#include "e2e/doubling.h"

namespace judge::e2e {
namespace {

using SourceFiles = DoublingTest;

std::string in_utf16(std::string_view ascii, bool big_endian) {
  std::string bytes = big_endian ? "\xFE\xFF" : "\xFF\xFE";
  for (const char c : ascii) bytes += big_endian ? std::string{'\0', c} : std::string{c, '\0'};
  return bytes;
}

TEST_F(SourceFiles, AreReadAsEditorsSaveThem) {
  const std::string source = std::string("#define TWO \\\n  2\n") + right_source;
  const std::string crlf = substitute(source, {{"\n", "\r\n"}});
  for (const std::string& saved :
       {crlf, "\xEF\xBB\xBF" + crlf, in_utf16(crlf, false), in_utf16(source, true),
        "// caf\xE9 in Latin-1\n" + source, std::string(trim(source))}) {
    write("mine.cpp", saved);
    const Outcome outcome = submit("mine.cpp");
    EXPECT_EQ(outcome.status, 0) << outcome;
  }
}

TEST_F(SourceFiles, AHeaderIsTooAndKeepsItsNameInMessages) {
  write("mine.cpp", "#include \"my lib.h\"\n");
  write("my lib.h", in_utf16("\r\nint main() { return }\r\n", false));
  EXPECT_TRUE(submit("mine.cpp").says("my lib.h:2:"));
}

TEST_F(SourceFiles, HaveALimitOnSize) {
  const std::string source = right_source;
  write("mine.cpp", source + std::string((4 << 20) - source.size(), '\n'));
  EXPECT_EQ(submit("mine.cpp").status, 0);
  write("mine.cpp", read("mine.cpp") + "\n");
  const Outcome outcome = submit("mine.cpp");
  EXPECT_TRUE(outcome.status == 2 && outcome.says("4 MiB")) << outcome;
}

TEST_F(SourceFiles, ALibraryIsFoundOnlyWhenItIsNamed) {
  write("library/all.h", right_source);
  write("contest/mine.cpp", "#include <all.h>\n");
  EXPECT_EQ(submit("contest/mine.cpp").json()["verdict"], "CE");
  EXPECT_EQ(submit("contest/mine.cpp", {"--include", "library"}).status, 0);
}

}  // namespace
}  // namespace judge::e2e
