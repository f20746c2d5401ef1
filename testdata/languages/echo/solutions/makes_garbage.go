// verdict: AC
package main

import (
	"bufio"
	"bytes"
	"fmt"
	"os"
)

var kept [150][]byte

func main() {
	for i := 0; i < 1000; i++ {
		kept[i%len(kept)] = bytes.Repeat([]byte{1}, 1<<20)
	}
	line, _ := bufio.NewReader(os.Stdin).ReadString('\n')
	fmt.Print(line, len([]rune(line))-1, "\n")
}
