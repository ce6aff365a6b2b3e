// Breadth-first search with a map of counts.
package main

import (
	"fmt"
	"strings"
)

func main() {
	var n, m int
	var cells, row string
	for fmt.Scan(&n, &m); n > 0; n-- {
		fmt.Scan(&row)
		cells += row
	}
	hole := strings.Index(cells, "O")
	queue := [][2]int{{strings.Index(cells, "R"), strings.Index(cells, "B")}}
	counts := map[[2]int]int{queue[0]: 1}
	for ; len(queue) > 0 && counts[queue[0]] <= 10; queue = queue[1:] {
		for _, step := range []int{-m, m, -1, 1} {
			from, to := queue[0], queue[0]
			for i := range to {
				for to[i] != hole && cells[to[i]+step] != '#' {
					to[i] += step
				}
			}
			if to[0] == hole && to[1] != hole {
				fmt.Println(counts[from])
				return
			}
			if to[0] == to[1] && (from[1]-from[0])*step > 0 {
				to[0] -= step
			} else if to[0] == to[1] && to[1] != hole {
				to[1] -= step
			}
			if to[1] != hole && counts[to] == 0 {
				counts[to] = counts[from] + 1
				queue = append(queue, to)
			}
		}
	}
	fmt.Println(-1)
}
