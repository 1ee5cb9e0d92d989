// Moud's maths, all in double. Right-handed: +x is right, +y is up and -z is forward.
#pragma once

#include "moud/angle.hpp"
#include "moud/cframe.hpp"
#include "moud/curves.hpp"
#include "moud/noise.hpp"
#include "moud/numbers.hpp"
#include "moud/quat.hpp"
#include "moud/random.hpp"
#include "moud/vector3.hpp"
