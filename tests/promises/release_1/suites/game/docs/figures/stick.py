from mathspec.site import figure


@figure("game.deadZone", alt="A line with a flat middle.", caption="A `zone` of 1/4.")
def response(canvas, reference):
    positions = [step / 8 for step in range(-8, 9)]
    canvas.add_subplot().plot(positions, [reference("game.deadZone", x, 0.25) for x in positions])
