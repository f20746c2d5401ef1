// verdict: WA
// says: returned 42.5 where the signature has int
const twice = (n) => 2 * n + 0.5;
