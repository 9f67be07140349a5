#pragma once

#include <cstdint>
#include <string_view>

namespace tilestride {

/// CRC-32: the same on every machine, so that a project can store it.
std::uint32_t checksumOf(std::string_view bytes);

} // namespace tilestride
