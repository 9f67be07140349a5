#pragma once

#include <string>

namespace tilestride::tiled {

/// An XML file as valid UTF-8, going by its byte-order mark or its declaration. Throws `ReadError`.
std::string xmlAsUtf8(std::string bytes);

} // namespace tilestride::tiled
