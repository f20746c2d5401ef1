// verdict: MLE
const blocks = [];
while (blocks.length < 100) blocks.push(new Array(1e6).fill(0.5));
