#include "tools/proof/estimate.hpp"

#include <algorithm>
#include <map>

#include "engine/book/book.hpp"
#include "tools/jobs/json.hpp"
#include "tools/proof/node_file.hpp"

namespace cathedral::proof {

namespace {

struct Part {
    Position position;
    std::map<std::uint64_t, Sample> samples{};  // by number
};

std::vector<Part> parts_of(const Claim& claim) {
    const Position& start = claim.position();
    if (!start.cathedral_due() || start.occupied() != 0 || start.mover() == claim.goal.winner) return {{start}};
    std::vector<Part> parts;
    for (const Move cathedral : book::placements()) parts.emplace_back(Part{start}).position.play(cathedral);
    return parts;
}

NodeFile open_samples(const std::filesystem::path& folder, const Claim& claim, std::uint64_t leaf_nodes) {
    const std::filesystem::path path = folder / "samples.bin";
    if (!exists(path)) {
        jobs::Json header = claim_json(claim);
        header.update({{"leaf_nodes", leaf_nodes}, {"prover", Prover::signature()}});
        NodeFile::create(path, json_text(header));
    }
    NodeFile file(path);
    jobs::read_json(file.header(), [&](const jobs::Json& header) {
        check_same_claim(folder, read_claim(header), claim);
        if (header.at("prover") != Prover::signature())
            throw InputError(folder.string() + " has the costs of another version's prover. Use another folder");
        if (header.at("leaf_nodes") != leaf_nodes)
            throw InputError(folder.string() + " has samples for --leaf-nodes " + json_text(header.at("leaf_nodes")) +
                             ". Give that, or use another folder");
    });
    return file;
}

void take_record(std::vector<Part>& parts, const std::string& record) {
    jobs::read_json(record, [&](const jobs::Json& fields) {
        const int part = jobs::read_number(fields.at("part"), 0, static_cast<int>(parts.size()) - 1);
        parts[part].samples[fields.at("number")] = read_sample(fields);
    });
}

Means means_in(std::span<const Part> parts, double Sample::*measure) {
    std::vector<std::vector<double>> groups(parts.size());
    for (std::size_t part = 0; part < parts.size(); ++part)
        for (const auto& [number, sample] : parts[part].samples) groups[part].push_back(sample.*measure);
    return means_of(groups);
}

Forecast forecast_of(std::span<const Part> parts, const Interval& seconds, const Interval& nodes) {
    Forecast forecast{seconds, nodes};
    for (const Part& part : parts) {
        for (const auto& [number, sample] : part.samples) {
            ++forecast.samples;
            forecast.cut += sample.is_cut ? 1 : 0;
            forecast.spent_seconds += sample.spent_seconds;
        }
    }
    return forecast;
}

Forecasts forecasts_of(std::span<const Part> parts) {
    const Means seconds = means_in(parts, &Sample::seconds);
    const Means nodes = means_in(parts, &Sample::nodes);
    Forecasts all{forecast_of(parts, seconds.sum, nodes.sum), seconds.largest_share, {}};
    for (std::size_t part = 0; parts.size() > 1 && part < parts.size(); ++part)
        all.cathedrals.push_back(
            {book::placements()[part], forecast_of(parts.subspan(part, 1), seconds.groups[part], nodes.groups[part])});
    std::stable_sort(all.cathedrals.begin(), all.cathedrals.end(),
                     [](const auto& a, const auto& b) { return a.forecast.seconds.value < b.forecast.seconds.value; });
    return all;
}

}  // namespace

std::optional<Forecasts> estimate(const std::filesystem::path& folder, const Claim& claim,
                                  const EstimateSettings& settings, jobs::Pool& pool,
                                  const jobs::ShouldStop& should_stop,
                                  const std::function<void(const EstimateProgress&)>& progress) {
    const os::Descriptor lock = os::claim_folder(folder, "cathedral prove or estimate");
    NodeFile file = open_samples(folder, claim, settings.leaf_nodes);
    std::vector<Part> parts = parts_of(claim);
    for (std::uint64_t record = 0; record < file.size(); ++record) take_record(parts, file.read(record));

    // The parts take turns, so that a run which is stopped has sampled them evenly.
    std::vector<std::pair<std::size_t, std::uint64_t>> wanted;
    for (std::uint64_t number = 0; number < settings.samples; ++number)
        for (std::size_t part = 0; part < parts.size(); ++part)
            if (!parts[part].samples.contains(number)) wanted.emplace_back(part, number);

    EstimateProgress state{wanted.size()};
    for (std::size_t first = 0; first < wanted.size() && !should_stop(); first += settings.shards_at_once) {
        std::vector<std::string> shards;
        for (std::size_t i = first; i < std::min(first + settings.shards_at_once, wanted.size()); ++i) {
            const auto [part, number] = wanted[i];
            shards.push_back(sample_shard({parts[part].position, claim.goal, settings.table_megabytes},
                                          settings.leaf_nodes, number * parts.size() + part));
        }
        const auto deliver = [&](std::size_t index, const std::string& result) {
            const std::string record = jobs::read_json(result, [&](jobs::Json fields) {
                fields.update({{"part", wanted[first + index].first}, {"number", wanted[first + index].second}});
                return json_text(fields);
            });
            take_record(parts, record);
            file.append(record);
            progress(state = {state.left - 1, state.taken + 1});
        };
        pool.run(shards, deliver, should_stop);
        file.sync();
    }
    if (std::any_of(parts.begin(), parts.end(), [](const Part& part) { return part.samples.size() < min_samples; }))
        return std::nullopt;
    return forecasts_of(parts);
}

}  // namespace cathedral::proof
