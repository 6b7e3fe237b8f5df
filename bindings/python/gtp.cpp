#include <sstream>

#include "base/input_error.hpp"
#include "base/strings.hpp"
#include "gtp/protocol.hpp"
#include "gtp/session.hpp"
#include "notation/moves.hpp"
#include "released_gil.hpp"
#include "values.hpp"

namespace cathedral::python {

namespace {

// The program's own GTP session, with Python functions for a player. They are lent for each line and not kept, since
// the garbage collector can't see in here.
class PythonSession {
public:
    PythonSession(std::string_view rules, std::string_view first, std::string_view name, std::string_view version)
        : session_(parse_rules(rules), parse_colour(first),
                   {without_controls(name), without_controls(version),
                    [this](const Position& position, const Request& request) { return ask(position, request); },
                    [this](std::uint64_t seed) { set_seed_(seed); }}) {}

    PythonSession(const PythonSession&) = delete;
    PythonSession& operator=(const PythonSession&) = delete;
    ~PythonSession() = default;

    nb::str respond(const nb::bytes& lines, nb::handle choose, nb::handle set_seed) {
        const Lease lease(usage_);
        choose_ = choose;
        set_seed_ = set_seed;
        std::istringstream in(std::string(lines.c_str(), lines.size()));
        std::ostringstream out;
        while (!has_quit()) {
            const std::optional<gtp::Line> line = gtp::read_line(in);
            if (!line) break;
            gtp::respond(out, *line, [&] { return session_.execute(line->command, line->arguments); });
        }
        return lenient_str(out.str());
    }

    bool has_quit() const { return session_.has_quit(); }

private:
    std::optional<Turn> ask(const Position& position, const Request& request) const {
        std::optional<double> seconds;
        if (request.movetime) seconds = std::chrono::duration<double>(*request.movetime).count();
        const nb::object answer = choose_(nb::cast(position, nb::rv_policy::copy), seconds, request.lead);
        GivenMove move;
        if (!nb::try_cast(answer, move))
            throw nb::type_error(
                ("a bot must return a Move, its text or 'resign', not " + std::string(nb::inst_name(answer).c_str()))
                    .c_str());
        if (move.turn == nullptr && lower_case(move.text) == "resign") return std::nullopt;
        try {
            return legal_turn(position, move);
        } catch (const InputError& error) {
            throw InputError("the bot chose " + quote(move.turn == nullptr ? move.text : to_string(*move.turn)) +
                             ", which is illegal: " + error.what());
        }
    }

    nb::handle choose_;
    nb::handle set_seed_;
    gtp::Session session_;
    Usage usage_;
};

}  // namespace

void bind_gtp(nb::module_& module) {
    nb::class_<PythonSession>(module, "GtpSession", nb::is_final())
        .def(nb::init<std::string_view, std::string_view, std::string_view, std::string_view>(), "rules"_a, "first"_a,
             "name"_a, "version"_a)
        .def(
            "respond",
            [](PythonSession& session, const nb::bytes& lines, nb::handle choose, nb::handle set_seed) {
                return session.respond(lines, choose, set_seed);
            },
            "lines"_a, "choose"_a, "set_seed"_a)
        .def_prop_ro("has_quit", [](const PythonSession& session) { return session.has_quit(); });
}

}  // namespace cathedral::python
