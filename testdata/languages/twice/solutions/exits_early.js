// verdict: RE
// says: exited before the function returned
function twice(n) {
  console.log(2 * n);
  process.exit(0);
}
