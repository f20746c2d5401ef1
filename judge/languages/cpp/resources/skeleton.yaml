program: |
  #include <bits/stdc++.h>
  using namespace std;

  int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
  }
function: |
  #include <bits/stdc++.h>
  using namespace std;

  @nodes@class @class@ {
   public:
    @type@ @function@(@parameters@) {
      @body@
    }
  };
class: |
  #include <bits/stdc++.h>
  using namespace std;

  @nodes@class @class@ {
   public:
  @methods@};
constructor: "  @class@(@parameters@) {}\n"
method: "\n  @type@ @function@(@parameters@) {\n    @body@\n  }\n"
node:
  ListNode: "// The judge defines: struct ListNode { int val; ListNode* next; };\n"
  TreeNode: "// The judge defines: struct TreeNode { int val; TreeNode *left, *right; };\n"
  Node: "// The judge defines: struct Node { int val; vector<Node*> children; };\n"
body: {void: "return;", any: "return @zero@;"}
parameter: "@type@@reference@ @name@"
type: {bool: bool, char: char, int: int, long: long long, double: double, string: string,
       array: vector<@item@>, node: "@id@*", void: void}
reference: {node: "", array: "&"}
zero: {bool: "false", char: "' '", string: '""', scalar: "0", array: "{}", node: nullptr}
keywords: >
  alignas alignof and and_eq asm auto bitand bitor bool break case catch char char16_t char32_t
  char8_t class co_await co_return co_yield compl concept const const_cast consteval constexpr
  constinit continue decltype default delete do double dynamic_cast else enum explicit export extern
  false float for friend goto if inline int long mutable namespace new noexcept not not_eq nullptr
  operator or or_eq private protected public register reinterpret_cast requires return short signed
  sizeof static static_assert static_cast struct switch template this thread_local throw true try
  typedef typeid typename typeof union unsigned using virtual void volatile wchar_t while xor xor_eq
reserved: string vector errno EOF NULL linux unix
not_a_function: assert errno offsetof EOF NULL linux unix
not_a_method: assert errno offsetof string vector EOF NULL linux unix
