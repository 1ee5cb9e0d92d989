// A mathspec backend. Write an operation, then change its `todo` to `done`.
//
// `mathspec show OPERATION` gives an operation's rules. Several values are an array, and nil is null or
// undefined. For an error, throw new Error("invalid_argument"), "out_of_range" or "runtime_error".
import { done, serve, todo } from "./harness.mjs";

// The sum of two vectors.
// (ax: f64, ay: f64, bx: f64, by: f64) -> [f64, f64]
done("tecs.vec2.add", (ax, ay, bx, by) => {
  return [ax + bx, ay + by];
});

// Where the frame is.
// (f: {position: [f64, f64, f64], rotation: [f64, f64, f64, f64]}) -> [f64, f64, f64]
todo("moud.cframe.position", (f) => {
  throw new Error("not written yet");
});

// Add `precision: "f32"` if the port computes in single precision throughout.
serve({ name: "my port" });
