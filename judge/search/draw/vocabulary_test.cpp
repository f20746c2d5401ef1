#include "search/draw/vocabulary.h"

#include <gtest/gtest.h>

namespace judge {
namespace {

TEST(Vocabulary, TakesQuotedWordsSpeltWordsAndNumbersButNoFormatsOrNames) {
  const Vocabulary found = vocabulary_in(R"(
    if (s[i] == 'a' && s[i + 1] == 't') printf("%d YES\n", x2 % 1e9);
    limit = dish == "pea soup" ? 4700 : 1;
  )");
  EXPECT_EQ(found.words,
            (std::vector<std::string>{"YES", "a", "at", "pea", "pea soup", "soup", "t"}));
  EXPECT_EQ(found.numbers, (std::vector<std::int64_t>{1, 4700, 1'000'000'000}));
}

}  // namespace
}  // namespace judge
