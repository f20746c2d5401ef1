// verdict: AC
int calls = 0;
class Solution {
 public:
  int twice(int n) {
    static vector<int> seen;
    seen.push_back(n);
    cout << "n = " << n << endl;
    printf("no newline");
    return (++calls + seen.size()) * n;
  }
};
