program: |
  import sys


  def main() -> None:
      read_line = sys.stdin.readline


  if __name__ == "__main__":
      main()
function: |
  @nodes@class @class@:
      def @function@(self@, parameters@) -> @type@:
          @body@
class: "@nodes@class @class@:\n@methods@"
constructor: "    def __init__(self@, parameters@) -> None:\n        pass\n"
method: "\n    def @function@(self@, parameters@) -> @type@:\n        @body@\n"
node:
  ListNode: "# The judge defines ListNode(val=0, next=None).\n"
  TreeNode: "# The judge defines TreeNode(val=0, left=None, right=None).\n"
  Node: "# The judge defines Node(val=0, children=None).\n"
body: {void: pass, any: return @zero@}
parameter: "@name@: @type@"
type: {bool: bool, char: str, int: int, long: int, double: float, string: str, array: "list[@item@]",
       node: "@id@ | None", void: None}
zero: {bool: "False", char: '" "', string: '""', double: "0.0", scalar: "0", array: "[]",
       node: None}
keywords: >
  False None True and as assert async await break class continue def del elif else except finally
  for from global if import in is lambda nonlocal not or pass raise return try while with yield
reserved: self
