// verdict: AC
const twice = (n) => n + offset;
let offset = 0;
(async function main() {
  offset = Number(require("fs").readFileSync(0, "utf8"));
  console.log(twice(offset));
})();
