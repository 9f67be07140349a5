#pragma once

#include "core/base/result.h"

#include <string_view>

/// Errors here hold a cause only; the caller knows the file and the place.
namespace tilestride {

enum class Compression { Zlib, Gzip, Zstd };

/// Fails unless `packed` holds exactly `size` bytes. The memory spent follows what it really holds,
/// and never passes `size`. Zlib and gzip are told apart by their headers.
Result<std::string> decompress(std::string_view packed, Compression method, std::size_t size);
/// Whether zlib data is whole, and holds at most `most` bytes. Its checksum is not looked at.
bool inflatesWithin(std::string_view packed, std::size_t most);
std::string compress(std::string_view bytes, Compression method);

} // namespace tilestride
