package main

import "fmt"

func main() {
	var n int
	fmt.Scan(&n)
	for n == 3 {
	}
	bytes := make([]byte, map[int]int{4: 600_000_000}[n]+5)
	for i := range bytes {
		bytes[i] = 1
	}
	fmt.Println(n * int(bytes[n]))
}
