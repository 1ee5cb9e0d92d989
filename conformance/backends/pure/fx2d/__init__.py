"""The maths of the Fx2D physics engine. Its float types round to f32 at every step."""
