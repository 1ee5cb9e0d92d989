// Speaks mathspec's process protocol on standard input and output.
import { createInterface } from "node:readline";

const NON_FINITE = new Map([["inf", Infinity], ["-inf", -Infinity], ["nan", NaN]]);
const operations = new Map();

// Standard output is for the protocol alone.
console.log = console.info = console.debug = console.error;

/** Announces an operation. */
export function done(id, implementation) {
  operations.set(id, implementation);
}

/** Leaves an operation unannounced, so that it is reported as unsupported. */
export function todo() {}

/** Throw it to decline a call that the library does not support. Its message says why. */
export class Unsupported extends Error {}

// JSON.stringify would write -0 as 0, and a non-finite number as null.
function encode(value) {
  if (typeof value === "bigint") return String(value);
  if (typeof value === "number") {
    if (Number.isFinite(value)) return Object.is(value, -0) ? "-0.0" : String(value);
    return Number.isNaN(value) ? '"nan"' : value > 0 ? '"inf"' : '"-inf"';
  }
  if (Array.isArray(value) || ArrayBuffer.isView(value)) return `[${Array.from(value, encode)}]`;
  if (value === null || typeof value !== "object") return JSON.stringify(value) ?? "null";
  return `{${Object.entries(value).map(([key, item]) => `${JSON.stringify(key)}:${encode(item)}`)}}`;
}

function answer(line) {
  try {
    const { op, args } = JSON.parse(line, (key, value) => NON_FINITE.get(value) ?? value);
    if (!operations.has(op)) throw new Error(`unknown operation ${op}`);
    return encode({ result: operations.get(op)(...args) });
  } catch (error) {
    if (error instanceof Unsupported) return encode({ unsupported: error.message });
    return encode({ error: String(error?.message || error) });
  }
}

/** Answers calls until the input ends. `about` joins the greeting: name, precision, allow. */
export function serve(about) {
  process.stdout.write(`${encode({ mathspec: 1, ...about, ops: [...operations.keys()] })}\n`);
  createInterface({ input: process.stdin }).on("line", (line) => {
    if (line.trim()) process.stdout.write(`${answer(line)}\n`);
  });
}
