program: |
  const lines = require("readline").createInterface({ input: process.stdin });

  lines.on("line", (line) => {});
function: |
  @nodes@/**
  @each@ * @return {@type@}
   */
  var @function@ = function (@parameters@) {
    @body@
  };
class: "@nodes@class @class@ {\n@methods@}\n"
constructor: "  constructor(@parameters@) {}\n"
method: |2

    /**
  @each_method@   * @return {@type@}
     */
    @function@(@parameters@) {
      @body@
    }
each_method: "   * @param {@type@} @name@\n"
node:
  ListNode: "// The judge defines ListNode(val, next).\n"
  TreeNode: "// The judge defines TreeNode(val, left, right).\n"
  Node: "// The judge defines Node(val, children).\n"
body: {void: "return;", any: "return @zero@;"}
parameter: "@name@"
each: " * @param {@type@} @name@\n"
type: {bool: boolean, char: string, int: number, long: bigint, double: number, string: string,
       array: "@item@[]", node: "@id@", void: void}
zero: {bool: "false", char: '" "', string: '""', long: 0n, scalar: "0", array: "[]", node: "null"}
keywords: >
  arguments await break case catch class const continue debugger default delete do else enum eval
  export extends false finally for function if implements import in instanceof interface let new
  null package private protected public return static super switch this throw true try typeof var
  void while with yield
keyword_methods: true
keyword_function_is_a_method: true
not_a_method: constructor
