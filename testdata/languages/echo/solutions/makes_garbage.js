// verdict: AC
const kept = [];
for (let i = 0; i < 1000; i++) kept[i % 100] = new Array(125000).fill(i);
console.log("naïve 数\n7");
