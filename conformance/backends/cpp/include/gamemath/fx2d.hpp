// The types of Fx2D's Math.h under their own names, with no need of Eigen.
#pragma once

#include "fx2d/angle.hpp"
#include "fx2d/array.hpp"
#include "fx2d/entity.hpp"
#include "fx2d/matrix.hpp"
#include "fx2d/shape.hpp"
#include "fx2d/vector.hpp"
