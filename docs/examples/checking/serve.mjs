// Serves vec2.mjs to mathspec. `node serve.mjs f32` declares single precision.
import { createInterface } from "node:readline";
import * as vec2 from "./vec2.mjs";

const PREFIX = "tecs.vec2.";
const send = (message) => console.log(JSON.stringify(message));

const ops = Object.keys(vec2).map((name) => PREFIX + name);
send({ mathspec: 1, name: "vec2.mjs", precision: process.argv[2], ops });

for await (const line of createInterface({ input: process.stdin })) {
  const { op, args } = JSON.parse(line);
  send({ result: vec2[op.slice(PREFIX.length)](...args) });
}
