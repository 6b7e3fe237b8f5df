// The computer player and its levels. docs/bots/library.md lists what is promised.
#pragma once

#include "cathedral/detail/engine/engine.hpp"
#include "cathedral/detail/engine/levels.hpp"
#include "cathedral/rules.hpp"
