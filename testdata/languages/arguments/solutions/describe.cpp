// verdict: AC
string describe(bool flag, char letter, int small, long long large, double real, string text,
                const vector<vector<int>>& rows, vector<string>& words) {
  ostringstream out;
  out << (flag ? "yes " : "no ") << +letter << ' ' << small + 1 << ' ' << large - 1 << ' '
      << real * 8 << ' ' << boolalpha << (text == "é\"\\\n") << ' ' << rows[1][0] << ' '
      << words[0] << words[1];
  return out.str();
}
