- input:
    flag: true
    letter: " "
    small: -2147483648
    large: 9223372036854775807
    real: 0.375
    text: "é\"\\\n"
    rows: [[1, 2, 3], [4, 5, 6]]
    words: ["", "a b"]
  output: yes 32 -2147483647 9223372036854775806 3 true 4 a b
