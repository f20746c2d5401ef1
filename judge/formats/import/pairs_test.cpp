#include "formats/import/pairs.h"

#include <gtest/gtest.h>

#include <algorithm>

#include "base/text.h"

namespace judge {
namespace {

// Returns the pairs as input+answer, and then the files that are left over.
std::string paired(std::string_view names) {
  const std::vector<std::string> words = split_words(names);
  std::vector<fs::path> files(words.begin(), words.end());
  std::vector<std::string> found;
  for (const FilePair& pair : take_pairs(files)) {
    found.push_back(pair.input.native() + '+' + pair.answer.native());
  }
  found.insert(found.end(), files.begin(), files.end());
  return join(found, " ");
}

TEST(Pairs, KnowsTheUsualNames) {
  for (const char* pair :
       {"1.in+1.out", "a.b.in+a.b.ans", "1.IN+1.OUT", "01+01.a", "input1.txt+output1.txt",
        "input.txt+output.txt", "test/sample-1.in+test/sample-1.out", "in/1.txt+out/1.txt",
        "input/input00.txt+output/output00.txt", "sum.in.1+sum.out.1", "1.in.txt+1.out.txt"}) {
    EXPECT_EQ(paired(substitute(pair, {{"+", " "}})), pair);
  }
}

TEST(Pairs, OrdersByNumber) {
  EXPECT_EQ(paired("10.in 10.out 2.in 2.out"), "2.in+2.out 10.in+10.out");
}

TEST(Pairs, PairsATextFileAndNamesThatDifferInCase) {
  EXPECT_EQ(paired("2.txt 2.ans"), "2.txt+2.ans");
  EXPECT_EQ(paired("B2.in b2.out"), "B2.in+b2.out");
  EXPECT_EQ(paired("B2.in b2.in b2.out"), "b2.in+b2.out B2.in");
  EXPECT_EQ(paired("1 1.txt 1.in 1.sol"), "1.in+1.sol 1 1.txt");
  EXPECT_EQ(paired("out/1.txt out/1.ans .2.in .2.out"), "out/1.txt out/1.ans .2.in .2.out");
}

TEST(Pairs, NeverCrossesTwoPairsOfOneStem) {
  for (const char* other : {"1.IN+1.OUT", "1.IN+1.ANS", "1.In+1.Out", "1.dat+1.sol", "1.i+1.o",
                            "1+1.a", "1.txt+1.a", "1.input+1.output"}) {
    std::vector<std::string> names = split_words(substitute(other, {{"+", " "}}) + " 1.in 1.out");
    std::ranges::sort(names);
    do {
      EXPECT_PRED2(contains, paired(join(names, " ")), other);
      EXPECT_PRED2(contains, paired(join(names, " ")), "1.in+1.out");
    } while (std::ranges::next_permutation(names).found);
  }
  EXPECT_EQ(paired("1.IN 1.in 1.ans 1.out"), "1.in+1.ans 1.IN 1.out");
  EXPECT_EQ(paired("1.dat 1.inp 1.out"), "1.dat 1.inp 1.out");
}

TEST(Pairs, LeavesWhatIsInDoubt) {
  EXPECT_EQ(paired("1.ans 1.in 1.out"), "1.in+1.ans 1.out");
  EXPECT_EQ(paired("1.in 2.out main main.o"), "1.in 2.out main main.o");
  EXPECT_EQ(paired("in1.txt input1.txt out1.txt"), "in1.txt input1.txt out1.txt");
}

}  // namespace
}  // namespace judge
