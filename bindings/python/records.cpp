#include "base/input_error.hpp"
#include "notation/moves.hpp"
#include "records/clocks.hpp"
#include "records/format_names.hpp"
#include "records/record.hpp"
#include "values.hpp"

namespace cathedral::python {

namespace {

const GameTree& tree_of(const Record& record, std::int64_t round) {
    return record.trees[static_cast<std::size_t>(in_range("round", round, 0, std::ssize(record.trees) - 1))];
}

std::vector<std::vector<std::string>> comments_of(const Record& record) {
    std::vector<std::vector<std::string>> rounds;
    for (const GameTree& tree : record.trees) {
        std::vector<std::string>& comments = rounds.emplace_back(1);
        for (const std::size_t index : tree.main_line()) {
            if (tree.nodes[index].turn) comments.emplace_back();
            const std::string_view comment = tree.nodes[index].get("C");
            comments.back() += (comments.back().empty() || comment.empty() ? "" : "\n") + std::string(comment);
        }
    }
    return rounds;
}

std::vector<Fields> nodes_of(const Record& record, std::int64_t round) {
    std::vector<Fields> nodes;
    for (const RecordNode& node : tree_of(record, round).nodes) {
        nb::dict properties;
        for (const Property& property : node.properties) {
            nb::list values;
            for (const std::string& value : property.values) values.append(lenient_str(value));
            properties[lenient_str(property.name)] = values;
        }
        Fields& fields = nodes.emplace_back();
        fields["move"] = std::optional<Turn>(node.turn);
        fields["properties"] = properties;
        fields["children"] = node.children;
    }
    return nodes;
}

std::vector<std::vector<std::optional<double>>> time_left_in(const Record& record) {
    std::vector<std::vector<std::optional<double>>> rounds;
    for (const auto& round : clocks_in(record).time_left) {
        auto& seconds = rounds.emplace_back();
        for (const auto& left : round)
            seconds.push_back(left ? std::optional(std::chrono::duration<double>(*left).count()) : std::nullopt);
    }
    return rounds;
}

// The core's reader looks into its bytes for as long as it lives.
class OwningReader {
public:
    OwningReader(const nb::bytes& bytes, std::string_view rules, std::string_view first)
        : bytes_(bytes.c_str(), bytes.size()), reader_(bytes_, {parse_rules(rules), parse_colour(first)}) {}

    OwningReader(const OwningReader&) = delete;
    OwningReader& operator=(const OwningReader&) = delete;
    ~OwningReader() = default;

    std::optional<Record> next() {
        if (has_ended_) return std::nullopt;
        has_ended_ = true;  // an error is an end too
        std::optional<Record> record = reader_.next();
        has_ended_ = !record;
        return record;
    }

    std::vector<nb::str> new_warnings() {
        const std::vector<Problem>& warnings = reader_.notes().warnings;
        std::vector<nb::str> messages;
        while (warnings_given_ < warnings.size())
            messages.push_back(lenient_str(warnings[warnings_given_++].message()));
        return messages;
    }

private:
    std::string bytes_;
    RecordReader reader_;
    std::size_t warnings_given_ = 0;
    bool has_ended_ = false;
};

void bind_record(nb::module_& module) {
    nb::class_<Record>(module, "Record", nb::is_final(),
                       "A match as a file holds it, with its names, comments and variations. It never changes.")
        .def(
            "__init__",
            [](Record* self, const Match& match, std::string dark_name, std::string light_name, std::string date) {
                new (self) Record(make_record(match, {{std::move(dark_name), std::move(light_name)}, std::move(date)}));
            },
            "match"_a, "dark"_a = "", "light"_a = "", "date"_a = "",
            "A new record, with the players' names and a date as YYYY-MM-DD.")
        .def_prop_ro(
            "match", [](const Record& record) { return record.match; }, nb::rv_policy::move,
            "A copy of the match that its main lines make.")
        .def(
            "player",
            [](const Record& record, std::string_view colour) {
                return lenient_str(record.player(parse_colour(colour)));
            },
            "colour"_a, "That player's name, or an empty string.")
        .def_prop_ro(
            "date", [](const Record& record) { return lenient_str(record.date()); }, "The date, or an empty string.")
        .def(
            "info",
            [](const Record& record, std::string_view name, std::int64_t round) {
                return lenient_str(tree_of(record, round).info(name));
            },
            "name"_a, "round"_a = 0, "An SGF property of a round, such as `EV`, or an empty string.")
        .def_prop_ro("comments", &comments_of, "The comment on each position of `match.positions`, or an empty string.")
        .def_prop_ro("time_left", &time_left_in,
                     "The seconds on the mover's clock after each of `match.moves`, where the record says.")
        .def("nodes", &nodes_of, "round"_a = 0,
             "A round with its variations, root first. Each node has a `move`, its SGF `properties`, and the indices "
             "of its `children`, of which the first is the main line.")
        .def(
            "to_string",
            [](const Record& record, std::string_view format) {
                return lenient_str(to_string(record, parse_format(format)));
            },
            "format"_a = "sgf", "A file's text, as `sgf`, `list` or `course`. Only SGF holds everything.")
        .def(
            "losses",
            [](const Record& record, std::string_view format) { return losses_in(record, parse_format(format)); },
            "format"_a, "What that format leaves out of this record, such as `comments`.")
        .def("__repr__", [](const Record& record) { return "<Record of " + to_string(record.match.rules()) + ">"; })
        .def("__setstate__",
             [](Record* self, std::string_view sgf) { new (self) Record(RecordReader(sgf).next().value()); })
        .def("__reduce__", [](const Record& record) -> AnyTuple {
            return nb::make_tuple(nb::module_::import_("copyreg").attr("__newobj__"),
                                  nb::make_tuple(nb::type<Record>()), lenient_str(to_string(record)));
        });
}

}  // namespace

void bind_records(nb::module_& module) {
    bind_record(module);
    module.def("format_for_ending", &format_for_ending);
    module.attr("MAX_RECORD_BYTES") = max_record_bytes;
    nb::class_<OwningReader>(module, "RecordReader", nb::is_final())
        .def(nb::init<const nb::bytes&, std::string_view, std::string_view>())
        .def("next", [](OwningReader& reader) { return reader.next(); })
        .def("new_warnings", [](OwningReader& reader) { return reader.new_warnings(); });
}

}  // namespace cathedral::python
