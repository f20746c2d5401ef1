/* global katex */
for (const formula of document.querySelectorAll("x-equation")) {
  const displayMode = formula.getAttribute("type") === "display";
  katex.render(formula.textContent, formula, {
    displayMode,
    output: "mathml",
    throwOnError: false,
    strict: false,
    errorColor: "inherit",
  });
}
