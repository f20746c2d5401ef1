package contest.day

fun main() {
    val n = readLine()!!.trim().toInt()
    while (n == 3) {}
    val blocks = ArrayList<ByteArray>()
    while (n == 4 && blocks.size < 600) blocks.add(ByteArray(1_000_000))
    println(divided(n))
}

fun divided(n: Int) = n / (if (n == 5) 0 else 1)
