program: |
  package main

  import (
  	"bufio"
  	"os"
  )

  var stdin = bufio.NewReader(os.Stdin)
  var stdout = bufio.NewWriter(os.Stdout)

  func main() {
  	defer stdout.Flush()
  }
function: |
  @nodes@func @function@(@parameters@)@result@ {
  	@body@
  }
class: "@nodes@type @class@ struct {\n}\n@methods@"
constructor: "\nfunc Constructor(@parameters@) @class@ {\n\treturn @class@{}\n}\n"
method: "\nfunc (this *@class@) @Function@(@parameters@)@result@ {\n\t@body@\n}\n"
node:
  ListNode: "// The judge defines ListNode{Val, Next}.\n"
  TreeNode: "// The judge defines TreeNode{Val, Left, Right}.\n"
  Node: "// The judge defines Node{Val, Children}.\n"
parameter: "@name@ @type@"
result: {void: "", any: " @type@"}
body: {void: return, any: "return @zero@"}
type: {bool: bool, char: byte, int: int, long: int64, double: float64, string: string,
       array: "[]@item@", node: "*@id@"}
zero: {bool: "false", char: "' '", string: '""', scalar: "0", array: nil}
keywords: >
  break case chan const continue default defer else fallthrough for func go goto if import interface
  map package range return select struct switch type var
keyword_methods: true
reserved: false init len main make nil stdin stdout this true
not_a_function: _ init main
not_a_method: _
