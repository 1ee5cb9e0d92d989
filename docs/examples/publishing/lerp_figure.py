from mathspec.site import figure


@figure("tecs.vec2.lerp", alt="Five evenly spaced points on a line.", caption="Steps of 1/4 in `t`.")
def steps(canvas, reference):
    points = [reference("tecs.vec2.lerp", 0, 0, 4, 2, step / 4) for step in range(5)]
    canvas.add_subplot().plot(*zip(*points, strict=True), "o-")
