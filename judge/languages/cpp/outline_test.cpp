#include "languages/cpp/outline.h"

#include <gtest/gtest.h>

namespace judge {
namespace {

TEST(Outline, FindsEachWayToDeclareAFreeFunction) {
  for (const char* text :
       {"int rank(int n) { return n; }", "struct A {};\nauto rank = [](int n) { return n; };",
        "namespace mine { int rank(int); }", "namespace { int rank(int); }",
        "extern \"C\" { int rank(int); }", "using mine::rank;", "int (*rank)(int) = other;",
        "DEFINE(rank)", "#define SOLVE rank\n", "#define JOIN(a, b) a##b\nint JOIN(ra, nk)(int);",
        "#define OPEN {\nvoid f() OPEN }\nint rank(int);",
        "#if A\nvoid f() {\n#else\nvoid g() {\n#endif\n}\nint rank(int);"}) {
    EXPECT_TRUE(CppOutline(text).may_declare_function("rank")) << text;
  }
}

TEST(Outline, TakesNoOtherUseOfTheNameForOne) {
  for (const char* text :
       {"struct A { int rank(int); };\nint A::rank(int n) { return n; }", "int f(int rank);",
        "int main() { int rank(3); return A().rank(1); }", "struct rank {};\nrank first;",
        "typedef int rank;", "using rank = int;", "#include <rank>\n// int rank(int);"}) {
    EXPECT_FALSE(CppOutline(text).may_declare_function("rank")) << text;
  }
}

TEST(Outline, TellsHowSureADefinitionOfATypeIs) {
  const auto expect = [](CppOutline::Definition wanted, const Words& texts) {
    for (const std::string& text : texts) {
      EXPECT_EQ(CppOutline(text).type_definition("Node"), wanted) << text;
    }
  };
  expect(CppOutline::Definition::certain,
         {"struct Node {};", "class Node final : Base {};", "struct alignas(8) Node {};",
          "typedef struct node { int val; } Node;", "using Node = Mine<int>;", "using mine::Node;",
          "#if A\n#endif\nstruct Node {};", "#ifndef G\n#define G\nstruct Node {};\n#endif"});
  expect(CppOutline::Definition::possible,
         {"#ifdef LOCAL\nstruct Node {};\n#endif", "namespace mine { struct Node {}; }",
          "#define Node Mine\n", "DEFINE(Node)"});
  expect(
      CppOutline::Definition::none,
      {"struct Node;", "typedef struct Node Node;", "typedef Node* Link;", "/* struct Node {}; */",
       "Node* f() { return new Node{1}; }", "struct A { struct Node {}; };"});
}

}  // namespace
}  // namespace judge
