program: |
  use std::io;

  fn main() {
      for _line in io::stdin().lines() {}
  }
function: |
  @nodes@impl Solution {
      pub fn @function@(@parameters@)@result@ {
          @zero@
      }
  }
class: "@nodes@struct @class@ {}\n\nimpl @class@ {\n@methods@}\n"
constructor: "    fn new(@parameters@) -> Self {\n        Self {}\n    }\n"
method: "\n    fn @function@(&mut self@, parameters@)@result@ {\n        @zero@\n    }\n"
node:
  ListNode: "// The judge defines ListNode { val, next } and ListNode::new(val).\n"
  TreeNode: "// The judge defines TreeNode { val, left, right } and TreeNode::new(val).\n"
  Node: "// The judge defines Node { val, children } and Node::new(val).\n"
raw_prefix: "r#"
snake_case: true
parameter: "@name@: @type@"
answer_parameter: "@name@: &mut @type@"
result: {void: "", any: " -> @type@"}
type: {bool: bool, char: char, int: i32, long: i64, double: f64, string: String, array: Vec<@item@>,
       ListNode: Option<Box<ListNode>>, node: Option<Rc<RefCell<@id@>>>}
zero: {bool: "false", char: "' '", string: "String::new()", double: "0.0", scalar: "0",
       array: "Vec::new()", node: None, void: "return;"}
keywords: >
  Self _ abstract as async await become box break const continue crate do dyn else enum extern false
  final fn for gen if impl in let loop macro match mod move mut override priv pub ref return self
  static struct super trait true try type typeof unsafe unsized use virtual where while yield
reserved: main
not_a_function: _ crate self super
not_a_method: _ crate new self super
