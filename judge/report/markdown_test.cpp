#include "report/markdown.h"

#include <gtest/gtest.h>

#include "base/temp_dir.h"
#include "base/text.h"

namespace judge {
namespace {

TEST(Markdown, RawHtmlIsText) {
  EXPECT_EQ(markdown_html("<script>a</script> *b*", "."),
            "<p>&lt;script&gt;a&lt;/script&gt; <em>b</em></p>\n");
}

TEST(Markdown, TakesEveryKindOfLineBreak) {
  EXPECT_EQ(markdown_html("a\r\rb\r\nc", "."), "<p>a</p>\n<p>b\nc</p>\n");
}

TEST(Markdown, KeepsOnlyLinksToTheWeb) {
  EXPECT_EQ(markdown_html("[a](https://example.org/?a&b)", "."),
            "<p><a href=\"https://example.org/?a&amp;b\">a</a></p>\n");
  for (const char* link : {"[a](javascript:f())", "[a](JaVa&#9;script:f())", "<javascript:f()>",
                           "[a](data:text/html,b)", "[a][b]\n\n[b]: &#106;avascript:f()"}) {
    EXPECT_PRED2(contains, markdown_html(link, "."), "<a>");
  }
}

TEST(Markdown, CopiesInOnlyPicturesFromItsFolder) {
  const TempDir root;
  const fs::path folder = root.path() / "problem";
  write_file(folder / "my pic.PNG",
             "\xFF"
             "bcd");
  write_file(folder / "answers.txt", "secret");
  write_file(root.path() / "outside.png", "secret");
  fs::create_symlink("../outside.png", folder / "link.png");
  EXPECT_EQ(markdown_html("![a](<my pic.PNG>)", folder),
            "<p><img src=\"data:image/png;base64,/2JjZA==\" alt=\"a\"></p>\n");
  for (const std::string name :
       {"../outside.png", "link.png", "answers.txt", "none.png", "https://example.org/a.png"}) {
    EXPECT_EQ(markdown_html("![a](" + name + ")", folder), "<p><img alt=\"a\"></p>\n") << name;
  }
}

TEST(Markdown, LeavesFormulasAsTex) {
  EXPECT_EQ(markdown_html("$a_1 < b_1$", "."), "<p><x-equation>a_1 &lt; b_1</x-equation></p>\n");
  EXPECT_EQ(tex_html(R"(\$1 <b> $x$ $$y$$ $)"),
            R"(<div class="tex">\$1 &lt;b&gt; <x-equation>x</x-equation> )"
            "<x-equation type=\"display\">y</x-equation> $</div>\n");
}

}  // namespace
}  // namespace judge
