// verdict: CE
// says: var twice = function (n)
const doubled = (n) => 2 * n;
