#include "cli/flags/query_stream.hpp"

#include <algorithm>
#include <iostream>

#include "base/strings.hpp"
#include "tools/jobs/json.hpp"

namespace cathedral::cli {

namespace {

// Of a line that is too long, only enough to show that. Nothing at the end of the input.
std::optional<std::string> read_query_line() {
    std::string line;
    for (int byte = 0; (byte = std::cin.rdbuf()->sbumpc()) != '\n';) {
        if (byte == EOF) return line.empty() ? std::nullopt : std::optional(line);
        if (line.size() <= max_query_bytes) line += static_cast<char>(byte);
    }
    return line;
}

jobs::Json parse_query(const std::string& line) {
    if (line.size() > max_query_bytes)
        throw InputError("the line is over the limit of " + std::to_string(max_query_bytes) + " bytes");
    jobs::Json query = jobs::read_json(line, [](const jobs::Json& parsed) { return parsed; });
    if (!query.is_object()) throw InputError(R"(expected an object, such as {"moves": "g2,g3,f4,g4,h4,g5 a1"})");
    return query;
}

std::string field_of(const std::string& flag) {
    std::string field = flag.substr(2);
    std::replace(field.begin(), field.end(), '-', '_');
    return field;
}

// The value as it would stand on the command line.
std::string argument_for(const Flag& flag, const jobs::Json& value) {
    if (flag.value.empty() && !value.is_boolean()) throw InputError("expected true or false");
    if (flag.name != "--moves" || !value.is_array()) return value.is_string() ? value.get<std::string>() : value.dump();
    std::string moves;
    for (const jobs::Json& move : value) {
        if (!move.is_string()) throw InputError("expected each move as a string");
        moves += move.get<std::string>() + " ";
    }
    return moves;
}

void refuse_other_fields(const jobs::Json& query, const std::vector<std::string_view>& fields) {
    for (const auto& item : query.items()) {
        if (std::find(fields.begin(), fields.end(), item.key()) != fields.end()) continue;
        std::string known;
        for (const std::string_view field : fields) known.append(known.empty() ? "" : ", ").append(field);
        throw InputError("unknown field " + quote(item.key()) + "; the fields are " + known);
    }
}

void set_flags(const jobs::Json& query, const Flags& flags) {
    const auto is_given = [&](const std::string& flag) { return !query.value(field_of(flag), jobs::Json()).is_null(); };
    for (const Flag& flag : flags.all()) {
        if (!is_given(flag.name)) continue;
        const std::string field = field_of(flag.name);
        for (const std::string& other : flag.excludes)
            if (is_given(other)) throw InputError(field + " excludes " + field_of(other));
        try {
            flag.set(argument_for(flag, query.at(field)));
        } catch (const InputError& error) {
            throw InputError(field + ": " + error.what());
        }
    }
}

}  // namespace

void describe_stream(Flags& flags, bool& stream) {
    flags.toggle("--stream", stream, "Answer a position on each line of standard input, both as JSON").excludes = {
        "--position", "--moves"};
}

void answer_queries(std::vector<std::string_view> fields, const std::function<jobs::Json(const ReadQuery&)>& answer) {
    fields.insert(fields.begin(), {"id", "rules", "first", "position", "moves"});
    for (std::uint64_t number = 1; std::cout; ++number) {
        const std::optional<std::string> line = read_query_line();
        if (!line) return;
        if (line->size() <= max_query_bytes && trim(*line).empty()) continue;
        jobs::Json reply{{"line", number}};
        try {
            const jobs::Json query = parse_query(*line);
            if (query.contains("id")) reply["id"] = query.at("id");
            refuse_other_fields(query, fields);
            reply.update(answer([&](const Flags& flags) { set_flags(query, flags); }));
        } catch (const InputError& error) {
            const std::string message = error.what();
            reply["error"] = message.starts_with("--") ? message.substr(2) : message;
        }
        std::cout << json_text(reply) << '\n' << std::flush;
    }
}

}  // namespace cathedral::cli
