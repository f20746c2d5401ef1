#include "grade/transcript.h"

#include <gtest/gtest.h>

#include "base/text.h"

namespace judge {
namespace {

TEST(Transcript, JoinsPiecesIntoPrintableLines) {
  Transcript transcript;
  transcript.hear(Transcript::Voice::solution, "? ");
  transcript.hear(Transcript::Voice::interactor, "10\n");
  transcript.hear(Transcript::Voice::solution, "5\n\x1b");
  EXPECT_EQ(transcript.text(), "judge:    10\nsolution: ? 5\nsolution: \\x1b");
}

TEST(Transcript, KeepsBothEndsOfALongDialogue) {
  Transcript transcript;
  for (int i = 1; i <= 1000; ++i) {
    transcript.hear(Transcript::Voice::solution, std::to_string(i) + "\n");
  }
  transcript.hear(Transcript::Voice::interactor, std::string(1 << 20, 'x'));
  const std::string text = transcript.text();
  EXPECT_TRUE(text.starts_with("solution: 1\n"));
  EXPECT_TRUE(contains(text, "solution: 10\n... 971 more lines\nsolution: 982\n")) << text;
  EXPECT_LT(text.size(), 1000U);
}

}  // namespace
}  // namespace judge
