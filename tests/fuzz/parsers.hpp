// Each parser, given any bytes. It must refuse them with a reason, or accept them and keep its promises.
#pragma once

#include <map>
#include <string_view>

namespace cathedral::fuzz {

// True if the input was accepted. A broken promise throws.
using Parser = bool (*)(std::string_view input);

// By the name of the folder of seeds.
const std::map<std::string_view, Parser>& parsers();

}  // namespace cathedral::fuzz
