#include "languages/skeleton.h"

#include <gtest/gtest.h>

#include "base/text.h"

namespace judge {
namespace {

Language language_of(const std::string& extension) {
  return {.name = "It", .source = "a" + extension};
}

std::string fault_in(const std::string& extension, const std::string& signature) {
  return naming_fault(language_of(extension), parse_function_or_class(signature)).value_or("none");
}

std::string skeleton_in(const std::string& extension, const std::string& signature) {
  EXPECT_EQ(fault_in(extension, signature), "none");
  return skeleton_of(language_of(extension), parse_function_or_class(signature));
}

TEST(Skeleton, NamesWhatTheLanguageCannotDeclare) {
  EXPECT_EQ(fault_in(".cpp", "int typeid(int n)"), "It cannot have a method named typeid");
  EXPECT_EQ(fault_in(".java", "native(); int get()"), "It cannot have a class named native");
  EXPECT_EQ(fault_in(".py", "Bag(); void pass()"), "It cannot have a method named pass");
  EXPECT_EQ(fault_in(".go", "int range(int n)"), "It cannot have a function named range");
  EXPECT_EQ(fault_in(".m", "int until(int n)"), "It cannot have a function named until");
  EXPECT_EQ(fault_in(".rs", "Bag(); int New()"), "It cannot have a method named New");
}

TEST(Skeleton, SpellsAKeywordAsTheLanguageAllows) {
  EXPECT_TRUE(contains(skeleton_in(".rs", "int match(int n)"), "fn r#match("));
  EXPECT_TRUE(contains(skeleton_in(".go", "Bag(); int range()"), ") Range("));
  EXPECT_TRUE(contains(skeleton_in(".c", "int union(int n)"), "int union_("));
  EXPECT_TRUE(skeleton_in(".js", "int delete(int n)").starts_with("class Solution {"));
  EXPECT_TRUE(contains(skeleton_in(".cpp", "int f(int asm, int asm_)"), "(int asm__, int asm_)"));
}

}  // namespace
}  // namespace judge
