// verdict: AC
function twice(n) { return 2 * n; }
function main() { console.log(twice(Number(require("fs").readFileSync(0, "utf8")))); }
