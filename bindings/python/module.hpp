// The parts of cathedral._core. They convert values, and decide nothing.
#pragma once

#include <nanobind/nanobind.h>

namespace cathedral::python {

namespace nb = nanobind;

void bind_moves(nb::module_& module);
void bind_position(nb::module_& module);
void bind_match(nb::module_& module);
void bind_records(nb::module_& module);
void bind_engine(nb::module_& module);
void bind_solver(nb::module_& module);
void bind_gtp(nb::module_& module);
void bind_learning(nb::module_& module);

}  // namespace cathedral::python
