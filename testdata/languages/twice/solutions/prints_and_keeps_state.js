// verdict: AC
/*
import is only a word in this comment.
*/
const fs = require("fs"), input = 0, take = 0, name = 0;
let calls = 1;
function twice(n) {
  process.stdout.write("no newline");
  return ++calls * n;
}
