#include "core/io/codecs/base64.h"

#include <nettle/base64.h>

namespace tilestride {

Result<std::string> fromBase64(std::string_view text) {
    std::size_t size = BASE64_DECODE_LENGTH(text.size());
    std::string bytes(size, '\0');
    base64_decode_ctx state{};
    base64_decode_init(&state);
    if (base64_decode_update(&state, &size, reinterpret_cast<std::uint8_t*>(bytes.data()),
                             text.size(), text.data()) == 0) {
        return failure({.cause = "the data is not valid base64"});
    }
    bytes.resize(size);
    return bytes;
}

std::string toBase64(std::string_view bytes) {
    std::string text(BASE64_ENCODE_RAW_LENGTH(bytes.size()), '\0');
    base64_encode_raw(text.data(), bytes.size(),
                      reinterpret_cast<const std::uint8_t*>(bytes.data()));
    return text;
}

} // namespace tilestride
