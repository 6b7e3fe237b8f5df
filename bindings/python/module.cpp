#include "module.hpp"

#include "base/input_error.hpp"
#include "base/instruction_set.hpp"
#include "base/version.hpp"
#include "engine/levels.hpp"
#include "notation/moves.hpp"
#include "released_gil.hpp"
#include "values.hpp"

namespace cathedral::python {

namespace {

void translate(const std::exception_ptr& thrown, void* type) {
    try {
        std::rethrow_exception(thrown);
    } catch (const InputError& error) {
        const nb::handle input_error(static_cast<PyObject*>(type));
        const nb::object raised = input_error(lenient_str(error.what()));
        raised.attr("code") = error.problem().code();
        PyErr_SetObject(input_error.ptr(), raised.ptr());
    }
}

void bind_errors(nb::module_& module) {
    const nb::handle type = PyErr_NewExceptionWithDoc(
        "cathedral._core.InputError",
        "A move, position, rule set, record or limit can't be accepted. `code` names the cause for programs.",
        PyExc_ValueError, nullptr);
    type.attr("code") = "other";
    module.attr("InputError") = type;
    nb::register_exception_translator(translate, type.ptr());
}

void bind_catalogue(nb::module_& module) {
    module.attr("VERSION") = program_version;
    module.def(
        "instruction_set", &instruction_set,
        "The processor's instructions that are in use: `baseline`, `avx2`, `avx512`, or `native` in a tuned build.");
    module.def(
        "opponent", [](std::string_view colour) { return opponent(parse_colour(colour)); }, "colour"_a,
        "The other colour.");
    module.def(
        "rule_presets",
        [] {
            std::map<std::string_view, std::string_view> presets;
            for (const Preset& preset : rule_presets()) presets[preset.name] = preset.meaning;
            return presets;
        },
        "Each preset's name, with what it is.");
    module.def(
        "rule_options",
        [] {
            std::map<std::string_view, std::map<std::string_view, std::string_view>> options;
            for (const Option& option : rule_options())
                for (const OptionValue& value : option.values) options[option.name][value.name] = value.meaning;
            return options;
        },
        "Each option that is a choice, with the meaning of each value. `rounds`, `head-start` and `bonus` take "
        "numbers.");
    module.attr("LOWEST_LEVEL") = lowest_level;
    module.attr("HIGHEST_LEVEL") = highest_level;
    module.def("level_name", &level_name, "level"_a, "What the level is called, such as `Mason`.");
    module.def("level_rating", &level_rating, "level"_a, "Its strength on Elo's scale, measured among the levels.");
}

}  // namespace

}  // namespace cathedral::python

// NOLINTNEXTLINE(performance-unnecessary-value-param): the macro chooses the signature.
NB_MODULE(_core, module) {
    namespace python = cathedral::python;
    module.doc() = "Cathedral's C++ core. Import its names from `cathedral`.";
    // A daemon thread's objects outlive the interpreter, which is no fault of the user's.
    nanobind::set_leak_warnings(false);
    cathedral::instruction_set();  // A bad $CATHEDRAL_CPU fails the import.
    python::prepare_for_searches();
    python::bind_errors(module);
    python::bind_catalogue(module);
    python::bind_moves(module);
    python::bind_position(module);
    python::bind_match(module);
    python::bind_records(module);
    python::bind_engine(module);
    python::bind_solver(module);
    python::bind_gtp(module);
    python::bind_learning(module);
}
