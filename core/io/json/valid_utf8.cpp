#include "core/io/json/valid_utf8.h"

#include "core/io/json/json.h"

#include <algorithm>

namespace tilestride {

std::string validUtf8(std::string_view bytes) {
    const bool isAscii = std::ranges::all_of(bytes, [](unsigned char byte) { return byte < 0x80; });
    return isAscii ? std::string(bytes) : *parseJson(quotedJson(bytes)).as<std::string>();
}

} // namespace tilestride
