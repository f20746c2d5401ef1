// verdict: MLE
console.log(new ArrayBuffer(2 ** 50).byteLength);
