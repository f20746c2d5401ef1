title: Print twice the number
