// Loads a solution as the driver will, and answers as `Loading` in build_plan.h describes.
"use strict";
const fs = require("fs");
const vm = require("vm");
const driver = require("./judge_driver.cjs");

const moduleType = "@type@";
const file = `${__dirname}/@source@`;

function checkSyntax() {
  const whole = fs.readFileSync(file, "utf8");
  const text = whole.slice(0, whole.lastIndexOf("\n;globalThis.judgeNames"));
  try {
    if (moduleType === "module") new vm.SourceTextModule(text);
    else vm.compileFunction(text, ["exports", "require", "module", "__filename", "__dirname"], { filename: file });
  } catch (error) {
    fs.writeSync(2, `${error.stack}\n`);
    process.exit(1);
  }
}

checkSyntax();
fs.writeSync(3, "\n");
driver.load().then(([exported]) => {
  const found = driver.findFunction(exported);
  fs.writeSync(3, `${found ? found.name : "none"}\n`);
});
