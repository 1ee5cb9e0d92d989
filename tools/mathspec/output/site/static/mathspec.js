// Sphinx splits a query at hyphens, so it cannot tell that a rule's whole name was asked for.
document.addEventListener("DOMContentLoaded", () => {
  if (typeof Scorer === "undefined") return;
  const query = (new URLSearchParams(location.search).get("q") ?? "").trim().toLowerCase();
  // Above any page, and below an operation that has the name.
  const exactRule = 20;
  Scorer.score = ([, name, , , score]) => {
    const lower = name.toLowerCase();
    const isAskedFor = lower.includes("/") && (lower === query || lower.endsWith(`/${query}`));
    return isAskedFor ? exactRule : score;
  };
});
