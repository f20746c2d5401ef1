program: |
  fun main() {
      val input = System.`in`.bufferedReader()
  }
function: |
  fun @function@(@parameters@): @type@ {
      return @zero@
  }

  // The rest reads the arguments and prints the answer.

  val stdin = System.`in`.bufferedReader()
  val stdout = StringBuilder()

  fun nextLine(): String = stdin.readLine()!!

  @helpers@fun main() {
      print_@id@(@function@(@arguments@))
      print(stdout)
  }
parameter: "@name@: @type@"
argument: read_@id@()
type: {bool: Boolean, char: Char, int: Int, long: Long, double: Double, string: String,
       array: List<@item@>}
zero: {bool: "false", char: "' '", string: '""', double: "0.0", scalar: "0", array: listOf()}
read:
  char: |
    fun read_char() = nextLine()[0]
  string: |
    fun read_string() = nextLine()
  scalar: |
    fun read_@id@() = nextLine().to@type@()
  char[]: |
    fun read_@id@() = if (nextLine() == "0") listOf() else nextLine().toList()
  row: |
    fun read_@id@() = if (nextLine() == "0") listOf() else nextLine().split(" ").map { it.to@item@() }
  array: |
    fun read_@id@() = List(nextLine().toInt()) { read_@item_id@() }
print:
  scalar: |
    fun print_@id@(value: @type@) = stdout.append(value).append('\n')
  char[]: |
    fun print_@id@(items: @type@) {
        stdout.append(items.size).append('\n')
        if (items.isNotEmpty()) stdout.append(items.joinToString("")).append('\n')
    }
  array: |
    fun print_@id@(items: @type@) {
        stdout.append(items.size).append('\n')
        for (item in items) print_@item_id@(item)
    }
keywords: >
  _ as break class continue do else false for fun if in interface is null object package return
  super this throw true try typealias typeof val var when while
reserved: main nextLine print yield
