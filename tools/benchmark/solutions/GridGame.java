import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.HashMap;
import java.util.Map;

/** GridGame as a contestant would write it, with a main for the tools that need one. */
public class GridGame {
  private final Map<Integer, Integer> known = new HashMap<>();

  public int winningMoves(String[] grid) {
    int open = 0xFFFF;
    for (int cell = 0; cell < 16; cell++) {
      if (grid[cell / 4].charAt(cell % 4) == 'X') open = afterMarking(open, cell);
    }
    return wins(open);
  }

  private static int afterMarking(int open, int cell) {
    int bit = 1 << cell;
    return open & ~(bit | bit << 4 | bit >> 4 | (bit & 0x7777) << 1 | (bit & 0xEEEE) >> 1);
  }

  private int wins(int open) {
    if (known.containsKey(open)) return known.get(open);
    int count = 0;
    for (int cell = 0; cell < 16; cell++) {
      if ((open >> cell & 1) == 1 && wins(afterMarking(open, cell)) == 0) count++;
    }
    known.put(open, count);
    return count;
  }

  public static void main(String[] args) throws IOException {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    String[] grid = new String[Integer.parseInt(in.readLine())];
    for (int row = 0; row < grid.length; row++) grid[row] = in.readLine();
    System.out.println(new GridGame().winningMoves(grid));
  }
}
