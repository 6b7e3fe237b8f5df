#include "tools/proof/shard_parts.hpp"

#include <ctime>

#include "tools/jobs/json.hpp"

namespace cathedral::proof {

jobs::Json question_json(const Question& question) {
    jobs::Json fields = claim_json({Round(question.position), question.goal});
    fields["memory"] = question.table_megabytes;
    return fields;
}

Question read_question(const jobs::Json& fields) {
    const Claim claim = read_claim(fields);
    return {claim.position(), claim.goal, jobs::read_number(fields.at("memory"), 1, Prover::max_megabytes)};
}

double thread_cpu_seconds() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

}  // namespace cathedral::proof
