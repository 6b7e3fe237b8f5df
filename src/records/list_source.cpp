// Reads each round of a list or a table in the first spacing that makes sense of all of it.
#include <utility>

#include "records/list_reader.hpp"
#include "records/prose.hpp"

namespace cathedral::records {

namespace {

// The code of what went wrong, without where.
std::string_view code_of_cause(const Problem& problem) {
    for (const Argument& argument : problem.arguments())
        if (const auto* cause = std::get_if<std::shared_ptr<const Problem>>(&argument.value))
            return code_of_cause(**cause);
    return problem.code();
}

// For a file in which no game was found, such as HTML or JSON.
void refuse_hidden_move(LineCursor lines) {
    for (; !lines.at_end(); lines.advance()) {
        const std::string_view line = lines.line();
        const std::size_t comma = line.find(',');
        if (comma != std::string_view::npos && mentions_square(line.substr(0, comma)) &&
            mentions_square(line.substr(comma, 5)))
            throw error_at(
                lines.number(),
                Problem("move-in-markup", "{'text'} has a move inside a remark or markup; write the moves alone",
                        {{"text", line}}));
    }
}

// One try at a round.
struct Reading {
    ListPlace place;
    Spacing spacing = Spacing::parts;
    Notes notes;
    Progress progress;
    std::optional<ReadRound> round;
    std::optional<Problem> error;
    bool is_ambiguous = false;
    std::optional<Colour> assumed_first_mover;

    bool lacks_cathedral() const { return error && code_of_cause(*error) == "cathedral-due"; }
};

class ListSource : public RoundSource {
public:
    ListSource(std::string_view text, const RecordDefaults& defaults)
        : place_{.lines = LineCursor(text), .header = {.rules = defaults.rules}},
          default_first_mover_(defaults.first_mover) {}

    std::optional<ReadRound> next(Colour first_mover, Notes& notes) override {
        first_mover_ = first_mover;
        Reading best = read(place_, Spacing::parts, notes);
        for (const Spacing spacing : {Spacing::joins_narrow, Spacing::joins_cells, Spacing::comma_parts}) {
            if (!best.error || best.is_ambiguous) break;
            // Otherwise a mistyped `a9, b9, c1` could pass for three taverns.
            if (spacing == Spacing::comma_parts && best.progress.moves > 0 && last_spacing_ != spacing) break;
            Reading reading = read(place_, spacing, notes);
            if (!reading.error || is_further(reading, best)) best = std::move(reading);
        }
        if (best.error) throw InputError(with_advice(*best.error, best));
        if (!best.round && !has_rounds_) refuse_hidden_move(place_.lines);
        has_rounds_ = true;
        place_ = std::move(best.place);
        notes = std::move(best.notes);
        last_spacing_ = best.spacing;
        return std::move(best.round);
    }

private:
    Reading read(const ListPlace& place, Spacing spacing, const Notes& notes) const {
        Reading reading{place, spacing, notes};
        ListReader reader(reading.place, spacing, reading.progress, {first_mover_, default_first_mover_},
                          reading.notes);
        try {
            reading.round = reader.read();
        } catch (const InputError& error) {
            reading.error = error.problem();
            reading.is_ambiguous = dynamic_cast<const Ambiguity*>(&error) != nullptr;
            reading.assumed_first_mover = reader.round().assumed_first_mover();
        }
        return reading;
    }

    static bool is_further(const Reading& reading, const Reading& other) {
        const Progress& ours = reading.progress;
        const Progress& theirs = other.progress;
        if (ours.line != theirs.line || ours.words != theirs.words)
            return std::pair(ours.line, ours.words) > std::pair(theirs.line, theirs.words);
        // The lone square that was refused is more likely the first of the cathedral's.
        return other.lacks_cathedral() && !reading.lacks_cathedral();
    }

    Problem with_advice(const Problem& error, const Reading& failed) const {
        if (place_.follows_finished_round && failed.progress.moves == 0 && failed.assumed_first_mover)
            return Problem("begins-round", "{cause}; the round before is over, so this begins another",
                           {{"cause", error}});
        ListPlace flipped = place_;
        flipped.header.rows_from_top = true;
        const bool suits_flipped =
            !failed.place.header.rows_from_top && failed.progress.moves > 0 && !read(flipped, failed.spacing, {}).error;
        Problem advised = suits_flipped ? Problem("try-rows-from-top",
                                                  "{cause}; the round is legal if row 1 is at the top: if it is, put "
                                                  "`Rows: from the top` before it",
                                                  {{"cause", error}})
                                        : error;
        if (!failed.assumed_first_mover || code_of_cause(error) != "mirror-image") return advised;
        const std::string_view assumed = name_of(*failed.assumed_first_mover);
        const std::string_view other = name_of(opponent(*failed.assumed_first_mover));
        if (suits_flipped)
            return Problem("or-try-other-first",
                           "{cause}; or if {Colour} did not build first, put `First: {opponent}` before this round",
                           {{"cause", advised}, {"colour", assumed}, {"opponent", other}});
        return Problem("try-other-first",
                       "{cause}; if {Colour} did not build first, put `First: {opponent}` before this round",
                       {{"cause", error}, {"colour", assumed}, {"opponent", other}});
    }

    ListPlace place_;
    Colour default_first_mover_;
    Colour first_mover_ = dark;
    Spacing last_spacing_ = Spacing::parts;
    bool has_rounds_ = false;
};

}  // namespace

std::unique_ptr<RoundSource> list_source(std::string_view text, const RecordDefaults& defaults) {
    return std::make_unique<ListSource>(text, defaults);
}

}  // namespace cathedral::records
