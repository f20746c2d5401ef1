// verdict: AC
var twice = function (n) { return 2 * n; };
if (require.main === module) console.log(-require("fs").readFileSync(0, "utf8"));
