program: |
  import java.io.*;
  import java.util.*;

  public class Main {
    public static void main(String[] args) throws IOException {
      BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
      PrintWriter out = new PrintWriter(System.out);

      out.flush();
    }
  }
function: |
  import java.util.*;

  @nodes@class @class@ {
    public @type@ @function@(@parameters@) {
      @body@
    }
  }
class: |
  import java.util.*;

  @nodes@class @class@ {
  @methods@}
constructor: "  public @class@(@parameters@) {}\n"
method: "\n  public @type@ @function@(@parameters@) {\n    @body@\n  }\n"
node:
  ListNode: "// The judge defines: class ListNode { int val; ListNode next; }\n"
  TreeNode: "// The judge defines: class TreeNode { int val; TreeNode left, right; }\n"
  Node: "// The judge defines: class Node { int val; List<Node> children; }\n"
body: {void: "return;", any: "return @zero@;"}
parameter: "@type@ @name@"
type: {bool: boolean, char: char, int: int, long: long, double: double, string: String,
       array: "@item@[]", node: "@id@", void: void}
zero: {bool: "false", char: "' '", string: '""', scalar: "0", array: "new @type@ {}",
       node: "null"}
keywords: >
  _ abstract assert boolean break byte case catch char class const continue default do double else
  enum extends false final finally float for goto if implements import instanceof int interface long
  native new null package private protected public return short static strictfp super switch
  synchronized this throw throws transient true try void volatile while
reserved: permits record sealed var yield
