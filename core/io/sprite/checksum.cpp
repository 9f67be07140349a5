#include "core/io/sprite/checksum.h"

#include <libdeflate.h>

namespace tilestride {

std::uint32_t checksumOf(std::string_view bytes) {
    return libdeflate_crc32(0, bytes.data(), bytes.size());
}

} // namespace tilestride
