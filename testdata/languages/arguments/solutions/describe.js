// verdict: AC
const describe = (flag, letter, small, large, real, text, rows, words) =>
  [flag === true ? "yes" : "no", letter.charCodeAt(0), small + 1, large - 1n, real * 8,
   text === 'é"\\\n', rows[1][0], words[0] + words[1]].join(" ");
