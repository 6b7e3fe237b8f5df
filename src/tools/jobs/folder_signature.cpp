#include "tools/jobs/folder_signature.hpp"

#include <optional>

#include "base/input_error.hpp"
#include "base/strings.hpp"
#include "os/files.hpp"

namespace cathedral::jobs {

namespace {

constexpr std::string_view signature_header = "cathedral search 1\n";

std::optional<std::string> recorded_signature(const std::filesystem::path& folder) {
    const std::filesystem::path file = signature_file(folder);
    if (!std::filesystem::exists(file)) return std::nullopt;
    const std::string text = os::read_file(file);
    if (!text.starts_with(signature_header))
        throw InputError(file.string() + " is not a search's signature of version 1");
    return std::string(trim(std::string_view(text).substr(signature_header.size())));
}

}  // namespace

std::filesystem::path signature_file(const std::filesystem::path& folder) { return folder / "search.signature"; }

void record_signature(const std::filesystem::path& folder, std::uint64_t signature) {
    const std::string digits = std::to_string(signature);
    if (recorded_signature(folder) != digits)
        os::replace_file(signature_file(folder), std::string(signature_header) + digits + "\n");
}

void check_signature(const std::filesystem::path& folder, std::uint64_t signature) {
    if (recorded_signature(folder) != std::to_string(signature))
        throw InputError(folder.string() +
                         " was made by a program whose search differs from this one's; use that program, or another "
                         "folder, or add --new-search to carry on with this search");
}

}  // namespace cathedral::jobs
