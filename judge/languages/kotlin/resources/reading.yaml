program: |
  val inputBytes = System.`in`.readBytes()
  var inputAt = 0

  fun main() {
      val out = StringBuilder()
  @body@    print(out)
  }

  @helpers@fun takeWhile(goesOn: (Int) -> Boolean): String {
      val first = inputAt
      while (inputAt < inputBytes.size && goesOn(inputBytes[inputAt].toInt())) inputAt++
      return String(inputBytes, first, inputAt - first)
  }
margin: "    "
indent: "    "
next: {long: nextWord().toLong(), double: nextWord().toDouble(), char: "nextWord()[0]",
       string: nextWord(), line: restOfLine(), rest: restOfLine().drop(1)}
scalar: val @name@ = @next@
array: val @name@ = List((@count@).toInt()) { @next@ }
open_array: val @name@ = List(wordsLeft()) { @next@ }
call: "@a@"
end_line: endLine()
for: for (@i@ in 0 until @count@) {
until: while (comesBefore(@literal@)) {
if: if (@name@ == @literal@) {
sum: var @name@ = 0L
add: "@name@ += @a@"
item: "@a@[@b@.toInt()]"
length: "@a@.size"
bytes: "@a@.toByteArray().size"
long_suffix: L
operations: {divide: "Math.floorDiv(@a@.toLong(), @b@.toLong())",
             remainder: "Math.floorMod(@a@.toLong(), @b@.toLong())",
             power: "Math.round(Math.pow(@a@.toDouble(), @b@.toDouble()))",
             min: "minOf(@a@.toLong(), @b@.toLong())", max: "maxOf(@a@.toLong(), @b@.toLong())",
             abs: Math.abs(@a@)}
helpers:
  nextWord: |+
    fun nextWord(): String {
        takeWhile { it in 0..32 }
        return takeWhile { it !in 0..32 }
    }

  restOfLine: |+
    fun restOfLine() = takeWhile { it != 10 }

  endLine: |+
    fun endLine() {
        restOfLine()
        inputAt = minOf(inputAt + 1, inputBytes.size)
    }

  wordsLeft: |+
    fun wordsLeft(): Int {
        val start = inputAt
        return java.util.StringTokenizer(restOfLine()).countTokens().also { inputAt = start }
    }

  comesBefore: |+
    // Whether there is another line, and it is not `closing`.
    fun comesBefore(closing: String): Boolean {
        val start = inputAt
        val line = nextWord() + restOfLine()
        inputAt = start
        return line.isNotEmpty() && line.trim().replace(Regex("\\s+"), " ") != closing
    }

reserved: List Math it out
