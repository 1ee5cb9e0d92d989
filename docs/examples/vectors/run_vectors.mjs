// Runs a port against golden vectors: node run_vectors.mjs PORT.mjs FILE.jsonl...
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [portFile, ...files] = process.argv.slice(2);
const port = await import(pathToFileURL(portFile));
const number = (end) => ({ inf: Infinity, "-inf": -Infinity })[end] ?? end;

// `bounds` has the shape of `result`, with [low, high] in place of each number. An angle adds a turn.
function within(x, result, bounds, u) {
  if (result !== null && typeof result === "object") {
    const keys = Object.keys(result);
    if (x === null || typeof x !== "object" || Object.keys(x).length !== keys.length) return false;
    return keys.every((key) => within(x[key], result[key], bounds[key], u));
  }
  if (!Array.isArray(bounds)) return (x ?? null) === result;
  if (typeof x !== typeof number(result)) return false;
  const [low, high, turn] = bounds.map(number);
  const turns = turn ? Math.round((x - result) / turn) : 0;
  if (!turns) return low <= x && x <= high;
  const [moved, more] = [x - turns * turn, 4 * u * (Math.abs(x) + Math.abs(result))];
  return more <= 0.01 && low - more <= moved && moved <= high + more;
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
  const u = header.precision === "f32" ? 2 ** -24 : 2 ** -53;
  for (const test of cases) {
    const implementation = port[test.op.split(".").pop()];
    if (!implementation || !("bounds" in test || "error" in test)) continue;
    const got = call(implementation, test.args);
    const passes = (due) => got.error === due.error && (due.error || within(got.result, due.result, due.bounds, u));
    ran++;
    if ([test, ...(test.alternatives ?? [])].some(passes)) continue;
    failed++;
    console.log(`${test.id}: got ${got.error ?? got.result}. ${header.rules[test.op][test.rule].says}`);
  }
}
console.log(`${ran} cases, ${failed} failed`);
process.exitCode = failed || !ran ? 1 : 0;
