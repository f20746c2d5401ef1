title: Reply to each number with its double, until 0
