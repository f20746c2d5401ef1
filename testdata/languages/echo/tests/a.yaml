# The line, and then how many characters it has.
- {input: "naïve 数", output: "naïve 数\n7"}
