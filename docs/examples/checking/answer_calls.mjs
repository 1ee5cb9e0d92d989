// Answers a file of calls, as a device would: node answer_calls.mjs CALLS > recording.jsonl
import { readFileSync } from "node:fs";
import * as vec2 from "./vec2.mjs";

const [header, ...lines] = readFileSync(process.argv[2], "utf8").trim().split(/\r?\n/);
console.log(header);
for (const line of lines) {
  const { op, args } = JSON.parse(line);
  const result = vec2[op.split(".").pop()](...args);
  // Adding to the line's own text keeps each -0.0, which JSON.stringify would turn into 0.
  console.log(`${line.slice(0, -1)},"result":${JSON.stringify(result)}}`);
}
