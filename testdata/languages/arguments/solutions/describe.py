# verdict: AC
def describe(flag, letter, small, large, real, text, rows, words):
    is_intact = text == 'é"\\\n' and type(rows) is type(rows[0]) is list
    parts = ["yes" if flag is True else "no", ord(letter), small + 1, large - 1, int(real * 8)]
    return " ".join(map(str, [*parts, str(is_intact).lower(), rows[1][0], words[0] + words[1]]))
