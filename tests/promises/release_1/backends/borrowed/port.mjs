const { done, serve, todo } = await import(process.argv[2]);

done("tecs.vec2.add", (ax, ay, bx, by) => {
  return [ax + bx, ay + by];
});

todo("moud.cframe.position", (f) => {
  throw new Error("not written yet");
});

serve({ name: "my port" });
