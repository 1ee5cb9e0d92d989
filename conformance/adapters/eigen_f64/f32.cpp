#include "adapter.hpp"

int main() { return serve<float>(); }
