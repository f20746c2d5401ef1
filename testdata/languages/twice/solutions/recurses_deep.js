// verdict: AC
const depth = (n) => (n === 0 ? 0 : depth(n - 1) + 1);
const twice = (n) => (depth(1e6) / 5e5) * n;
