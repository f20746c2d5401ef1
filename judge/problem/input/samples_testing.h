#pragma once

#include <array>
#include <string_view>

namespace judge {

struct DescribedInput {
  std::string_view layout;
  std::string_view rules;
};

// Inputs of the kinds that contests have, with bounds small enough for quick tests.
constexpr auto described_inputs = std::to_array<DescribedInput>({
    {"tests t; n; w[n]; repeat n - 1: u v c",
     "1 <= t <= 50; 1 <= n <= 200; sum(n) <= 200; 0 <= w[i] <= 10^4; tree(n, u, v); 1 <= c <= "
     "1000"},
    {"tests t\nn q\na[n]\nrepeat q:\n  either:\n    \"1\" p x\n    \"2\" l r",
     "1 <= t <= 9; 1 <= n, q <= 80; sum(n), sum(q) <= 80; -10^9 <= a[i], x <= 10^9; 1 <= p <= n; 1 "
     "<= l <= r <= n"},
    {"n q; repeat q: either: \"ADD\" l r x | \"ASK\" l r | \"LIST\" k b[k]",
     "1 <= n, q <= 30; 1 <= l < r <= n; x != 0; abs(x) <= 5; 0 <= k <= n; 1 <= b[i] <= n"},
    {"n m; repeat m: u v w",
     "2 <= n <= 40; m <= 200; simple(n, u, v); connected(n, u, v); 1 <= w <= 10^9"},
    {"n m; repeat m: u v", "1 <= n <= 30; 0 <= m <= 99; acyclic(n, u, v) from 0; distinct(u, v)"},
    {"n m s t; repeat m: u v",
     "2 <= n <= 10^9; 1 <= m <= 30; graph(n, u, v); u < v; 1 <= s, t <= n; s != t"},
    {"n m; u[m]; v[m]", "1 <= n <= 9; m <= n * (n - 1) / 2; simple(n, u, v)"},
    {"n; p[n - 1]", "2 <= n <= 99; 1 <= p[i] <= i + 1"},
    {"n; p[n - 1]", "2 <= n <= 99; tree(n, i + 2, p[i])"},
    {"n m; repeat n: row:string",
     "1 <= n, m <= 500; 2 <= n * m <= 200; row.length == m; row matches \"[.#ST]+\"; count(row, "
     "\"S\") == 1; count(row, \"T\") == 1"},
    {"n; repeat n: a[n]", "1 <= n <= 12; 0 <= a <= 9; a[i][j] == a[j][i]; a[i][i] == 0"},
    {"n k; p[n]", "1 <= k <= n <= 99; permutation(p)"},
    {"n; repeat 2: p[n]", "1 <= n <= 20; permutation(p[i]) from 0"},
    {"n; a[n]", "1 <= n <= 99; 1 <= a[i] <= 120; a[i] < a[i + 1]"},
    {"n; a[n]", "1 <= n <= 99; -10^18 <= a[i] <= 10^18; sorted(a); n % 2 == 0"},
    {"n; repeat n: x y", "1 <= n <= 60; 1 <= x, y <= 8; distinct(x, y)"},
    {"n; repeat n: s:string",
     "1 <= n <= 60; s matches \"[a-c]+\"; sum(s.length) <= 300; distinct(s)"},
    {"tests t; s:string; r:string",
     "1 <= t <= 20; s, r matches \"[01]+\"; r.length <= s.length; sum(s.length) <= 99"},
    {"tests t; n; repeat n: k a[k]",
     "1 <= t <= 9; 1 <= n <= 30; 0 <= k; sum(sum(k)) <= 99; 1 <= a[i] <= 5"},
    {"tests t; n m; repeat n: a[m]",
     "1 <= t <= 30; 1 <= n, m <= 999; sum(n * m) <= 150; a[i] in {0, 1}"},
    {"n s; a[n]", "1 <= n <= 50; 1 <= a[i] <= 100; 1 <= s <= sum(a)"},
    {"n m; a[m]", "1 <= m <= n <= 99; a[i] >= 1; sum(a) == n"},
    {"n; k[n]; repeat sum(k): x", "1 <= n <= 9; 0 <= k[i] <= 4; 0 <= x <= 2^63 - 1"},
    {"a b c", "1 <= a <= b <= c <= 10^18; a + b > c"},
    {"a b p", "1 <= a, b <= 10^18; a * b <= 10^18; 2 <= p <= 10^9 + 7; prime(p)"},
    {"n; a[n]", "1 <= n <= 40; a[i] == -1 or 1 <= a[i] <= n; a[i] != a[i + 1]"},
    {"n; repeat n: x:double y:double p:double", "1 <= n <= 20; -100 <= x, y <= 100; 0 < p < 1"},
    {"n; repeat n: c:char d:string", "1 <= n <= 20; c in {\"L\", \"R\"}; d in {\"up\", \"down\"}"},
    {"text:line; n; a[2^n]", "text matches \"[a-z]+( [a-z]+)*\"; text.length <= 40; 0 <= n <= 6"},
    {"repeat: a b", "1 <= a < b <= 99"},
    {"repeat:\n  n\n  a[n]\n\"0\"", "1 <= n <= 9; distinct(a[i])"},
    {"t\nrepeat t:\n  n\n  repeat n - 1: u v", "1 <= t <= 5; 1 <= n <= 20; tree(n, u, v)"},
    {"n; a[n]; repeat n: l r",
     "1 <= n <= 40; abs(a[i] - a[i + 1]) <= 1; 1 <= a[i] <= 10^6; 0 <= l <= r <= 10^9; sorted(l)"},
    {"a[]", "1 <= a.length <= 30; a[i] % 1000 == 0; 0 <= a[i] <= 10^9"},
    {"n; repeat n: a b", "1 <= n <= 30; 1 <= a, b <= 10^9; gcd(a, b) == 1"},
    {"n; repeat n: a b", "1 <= n <= 30; 2 <= a, b <= 10^6; gcd(a, b) > 1"},
    {"n; a[3 * n]", "1 <= n <= 20; 1 <= a[i] <= n; frequency(a) == 3"},
    {"tests t; n m k; a[m]",
     "1 <= t <= 5; 1 <= n, m <= 40; 1 <= k <= 3; 1 <= a[i] <= n; frequency(a) <= k"},
    {"n m; repeat m: u v", "2 <= n <= 30; 1 <= m <= 60; 1 <= u, v <= n; u != v; degree(u, v) <= 3"},
    {"n; repeat n - 1: u v", "2 <= n <= 60; tree(n, u, v); degree(u, v) <= 3"},
    {"n m; repeat m: u v",
     "2 <= n <= 40; m <= 99; simple(n, u, v); connected(n, u, v); max(degree(u, v)) <= 4"},
    {"n; repeat n - 1: p c", "1 <= n <= 60; rooted(n, p, c) from 0; frequency(p) <= 2"},
    {"n; repeat n - 1: a b", "2 <= n <= 60; tree(n, a, b); 1 <= a < b <= n; distinct(b)"},
    {"n m s; repeat m: u v", "1 <= n <= 30; 0 <= m <= 60; reachable(n, u, v, s)"},
    {"n; repeat n: x:double y:double",
     "1 <= n <= 20; 0 < x < y <= 100; decimals(x) <= 2; decimals(y) == 2"},
    {"n; repeat n: p:double q:double", "1 <= n <= 20; 0 <= p, q <= 1; p + q == 1"},
    {R"-(n; repeat n: a + "-" + b "(" + s:string + ")")-",
     R"(1 <= n <= 20; -9 <= a < b <= 99; s matches "[a-c]{1,3}")"},
});

struct RuledInput {
  std::string_view layout;
  std::string_view rules;
  std::string_view legal;
  std::string_view illegal;
};

// Two inputs on either side of a rule that is easy to get wrong.
constexpr auto ruled_inputs = std::to_array<RuledInput>({
    {R"(either: "1" l | "2" l r)", "1 <= l <= r <= 9", "1 9\n", "1 10\n"},
    {R"(either: "1" r | "2" l r)", "0 < l <= r <= 9", "1 1\n", "1 0\n"},
    {R"(either: "1" l | "2" l r)", "9 >= r == l", "1 9\n", "1 10\n"},
    {R"(either: "1" l | "2" l r)", "l == -1 or 1 <= l <= r <= 9", "1 -1\n", "1 10\n"},
    {"n; a[n]", "1 <= a[i] < a[i + 1] <= 9", "1\n9\n", "1\n10\n"},
    {"n; a[n]", "1 <= a[i] <= n", "0\n\n", "1\n2\n"},
    {"n k; a[n]", "1 <= k <= a[i] <= 9", "0 9\n\n", "0 10\n\n"},
    {"n; a[n]", "a[i - 100] > 0", "1\n1\n", "1\n0\n"},
    {"n; a[n]", "a[i / 50] > 0", "2\n1 1\n", "2\n1 0\n"},
    {"n; a[n]", "a[i] == 0 and a[i + 1] == 1 or a[i] == 1 and a[i + 1] > 1", "3\n0 1 2\n",
     "3\n0 1 1\n"},
    {"n; a[n]", "a[i + 1] == 1 and i < 1 or a[i + 1] == 2 and i < 2", "3\n0 1 2\n", "3\n0 1 1\n"},
    {"s:string", "s[i] == s[i + 2] == s[i + 4] or i == 1", "abacad\n", "abacbd\n"},
    {"a[2]; b[1]", "a[i] == 0 and b[i] == 1 or a[i] == 1 and b[i] == 0", "0 7\n1\n", "0 7\n0\n"},
    {"n; a[n]", "a[i] == -1 or 1 <= a[i] < a[i + 1] <= 9", "1\n9\n", "1\n10\n"},
    {"a[2]", "a[i] == -1 or a[i] >= 0 and a[a[i]] < 0", "-1 0\n", "-1 -2\n"},
    {"repeat 2: k a[2]", "sum(a[i + 1][j]) == k[i]", "4 1 2\n9 2 2\n", "3 1 2\n0 2 2\n"},
    {"repeat 2: a[2]", "a[i].length == 0 or sum(a[i][j]) <= 9", "4 5\n9 0\n", "0 0\n5 5\n"},
    {"a[3]", "count(a[i], 0) == 1", "1 0 2\n", "0 0 0\n"},
    {"repeat 2: s:string", R"(count(s[i], "#") == 1)", "#.\n#.\n", "##\n..\n"},
    {"m; a[1]", "m == 0 or a[0 / m] > 0", "0\n0\n", "1\n0\n"},
    {"m; a[1]", "a[0 / m] > 0", "1\n1\n", "0\n1\n"},
    {"a b", "min(5, a / b) <= 5", "1 1\n", "1 0\n"},
    {"m; a[2]", "count(a, 4 / m) == 0", "1\n1 2\n", "0\n1 2\n"},
    {"repeat 2: x y", "distinct(x / y)", "1 1\n2 1\n", "1 1\n2 0\n"},
    {"repeat 2: x y", "distinct(x * y)", "4000000000 4000000000\n4000000000 4000000001\n",
     "4000000000 6000000000\n3000000000 8000000000\n"},
    {"repeat 2: x y", "sorted(x * y)", "1 1\n4000000000 4000000000\n",
     "4000000000 4000000000\n1 1\n"},
    {"repeat 1: x", "permutation(x * x)", "1\n", "9000000000\n"},
    {"n; repeat 1: u v", "graph(n, u * u, v)", "4\n2 1\n", "4\n9000000000 1\n"},
    {"n; repeat 1: u v", "tree(n * n + 1, u, v)", "1\n1 2\n", "9000000000\n1 2\n"},
    {"n; repeat 1: u v", "simple(n * n, u * u, v * v)", "9000000000\n8000000000 7000000000\n",
     "9000000000\n8000000000 -8000000000\n"},
    {"x:double", "0.1 <= x <= 1", "1.00000000000000000000\n", "1.00000000000000000001\n"},
    {"x:double", "0.1 <= x", "1e-1\n", "0.09999999999999999999\n"},
    {"x:double", "x <= 0.99999999999999999999", "0.99999999999999999999\n", "1\n"},
    {"x:double", "x >= 10^-9", "0.000000001\n", "0.00000000099999999999999999999\n"},
    {"x:double y:double", "x + y == 0.3", "0.1 0.2\n", "0.1 0.20000000000000001\n"},
    {"x[2]:double", "distinct(x)", "1 1.00000000000000000001\n", "0.5 0.50\n"},
    {"x:double", "", "-0.5\n", "-00.5\n"},
    {"x:double", "decimals(x) <= 2", "0.50\n", "0.500\n"},
    {"x:double", "decimals(x) <= 2", "1e-2\n", "1e-3\n"},
    {"s[2]:string; k:string", "count(s, k) == 1", "ab c\nc\n", "ab ab\nab\n"},
    {"a[2]; repeat 2: x", "count(a, x) >= 1", "1 2\n2\n2\n", "1 2\n2\n3\n"},
    {"repeat 3: u v", "count(u, u[i]) + count(v, u[i]) <= 2", "1 2\n2 3\n3 4\n", "1 2\n2 3\n2 4\n"},
    {"a b", "gcd(a, b) == 3", "-3 0\n", "6 12\n"},
    {"a[4]", "frequency(a) == 1 or frequency(a) == 3", "1 2 1 1\n", "1 2 1 2\n"},
    {"s:string", "frequency(s) <= 2", "abab\n", "ababa\n"},
    {"repeat 2: a[2]", "frequency(a[i]) == 1", "1 2\n1 2\n", "1 2\n3 3\n"},
    {"tests t; a[2]", "frequency(a) == 1", "2\n1 2\n1 2\n", "2\n1 2\n3 3\n"},
    {"repeat 3: u v", "count(degree(u, v), 1) == 2", "1 2\n2 3\n3 4\n", "1 2\n1 3\n1 4\n"},
    {"repeat 2: e[2]", "degree(e[i][0], e[i][1]) <= 2", "1 1\n2 3\n", "1 1\n1 3\n"},
    {"n; repeat n - 1: p c", "rooted(n, p, c)", "3\n3 2\n1 3\n", "3\n2 3\n1 3\n"},
    {"n s; repeat 2: u v", "reachable(n, u, v, s) from 0", "3 1\n2 0\n1 2\n", "3 1\n0 2\n1 2\n"},
    {"n s; repeat 1: u v", "reachable(n, u, v, s)", "1 1\n1 1\n", "1 2\n1 1\n"},
    {R"(a + "-" + b)", "a < b", "-4--3\n", "-3--4\n"},
    {R"(a + "/" + b c)", "", "1/2 3\n", "1/ 2 3\n"},
    {R"(a + "/" + b c)", "", "1/2 3\n", "1 /2 3\n"},
    {R"(h + ":" + m:string + "h")", R"(m matches "[0-5]\d")", "9:05h\n", "9:05hh\n"},
});

}  // namespace judge
