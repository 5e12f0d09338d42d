#pragma once

#include "datasets/simulator/script.h"

namespace molus::simulator {

Location demo_location();

/// Two players add and swap, one foul is put right, and the first player wins.
Script demo_script(const Location& location);

}  // namespace molus::simulator
