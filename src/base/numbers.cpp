#include "base/numbers.hpp"

#include <sstream>

namespace cathedral {

double parse_real(std::string_view text, double least, double most) {
    std::istringstream stream{std::string(text)};
    double value = 0;
    if (stream >> value && stream.eof() && value >= least && value <= most) return value;
    std::ostringstream message;
    message.precision(12);
    message << "expected a number from " << least << " to " << most << ", not " << quote(text);
    throw InputError(message.str());
}

}  // namespace cathedral
