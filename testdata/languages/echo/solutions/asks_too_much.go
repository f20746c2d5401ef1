// verdict: MLE
package main

import "fmt"

var size = 1 << 47

func main() { fmt.Println(len(make([]byte, size))) }
