// Runs a port against golden vectors: node run_vectors.mjs PORT.mjs FILE.jsonl...
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [portFile, ...files] = process.argv.slice(2);
const port = await import(pathToFileURL(portFile));
const number = (end) => ({ inf: Infinity, "-inf": -Infinity })[end] ?? end;

// `bounds` has the shape of `result`, with [low, high] in place of each number.
function within(x, result, bounds) {
  if (result !== null && typeof result === "object") {
    const keys = Object.keys(result);
    if (x === null || typeof x !== "object" || Object.keys(x).length !== keys.length) return false;
    return keys.every((key) => within(x[key], result[key], bounds[key]));
  }
  if (!Array.isArray(bounds)) return (x ?? null) === result;
  return typeof x === typeof number(result) && number(bounds[0]) <= x && x <= number(bounds[1]);
}

function call(implementation, args) {
  try {
    return { result: implementation(...args) };
  } catch (error) {
    return { error: error.message };
  }
}

let [ran, failed] = [0, 0];
for (const file of files) {
  const [header, ...cases] = readFileSync(file, "utf8").trim().split("\n").map((line) => JSON.parse(line));
  if (header.mathspec !== 1 || header.cases !== cases.length) throw new Error(`${file} is not whole`);
  for (const test of cases) {
    const implementation = port[test.op.split(".").pop()];
    if (!implementation || !("bounds" in test || "error" in test)) continue;
    const got = call(implementation, test.args);
    const passes = (due) => got.error === due.error && (due.error || within(got.result, due.result, due.bounds));
    ran++;
    if ([test, ...(test.alternatives ?? [])].some(passes)) continue;
    failed++;
    console.log(`${test.id}: got ${got.error ?? got.result}. ${header.rules[test.op][test.rule].says}`);
  }
}
console.log(`${ran} cases, ${failed} failed`);
process.exitCode = failed || !ran ? 1 : 0;
