// Takes the place of records/lines.cpp in the core. Lists, tables and links would add 50 KB to every first visit.
#include "records/source.hpp"
#include "wasm/reading.hpp"

namespace cathedral::records {

std::unique_ptr<RoundSource> source_of_lines(std::string& /*text*/, const RecordDefaults& /*defaults*/) {
    throw wasm::NotSgf();
}

}  // namespace cathedral::records
