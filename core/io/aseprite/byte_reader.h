#pragma once

#include "core/io/file/read_error.h"
#include "core/io/json/valid_utf8.h"

#include <cstdint>
#include <string>
#include <string_view>

namespace tilestride::aseprite {

/// Reads little-endian values from part of a file. Reading past its end throws a `ReadError`.
class ByteReader {
public:
    explicit ByteReader(std::string_view bytes, std::size_t offset = 0)
        : m_bytes(bytes), m_offset(offset) {}

    std::string place() const { return "byte " + std::to_string(m_offset); }
    [[noreturn]] void fail(std::string cause) const { throw ReadError(place(), std::move(cause)); }
    std::size_t remaining() const { return m_bytes.size(); }

    std::string_view take(std::size_t count) {
        if (count > remaining()) {
            fail("the file is damaged or cut short");
        }
        const std::string_view taken = m_bytes.substr(0, count);
        m_bytes.remove_prefix(count);
        m_offset += count;
        return taken;
    }
    void skip(std::size_t count) { take(count); }
    ByteReader part(std::size_t count) {
        const std::size_t start = m_offset;
        return ByteReader(take(count), start);
    }
    /// A frame or a chunk, which begins with a size that counts itself.
    ByteReader block() {
        const std::uint32_t size = u32();
        if (size < sizeof size) {
            fail("the file is damaged: a part of it has no size");
        }
        return part(size - sizeof size);
    }

    std::uint32_t number(std::size_t bytes) {
        std::uint32_t value = 0;
        const std::string_view taken = take(bytes);
        for (std::size_t index = 0; index < bytes; ++index) {
            value |= std::uint32_t{static_cast<std::uint8_t>(taken[index])} << (8 * index);
        }
        return value;
    }
    std::uint8_t u8() { return static_cast<std::uint8_t>(number(1)); }
    std::uint16_t u16() { return static_cast<std::uint16_t>(number(2)); }
    std::int16_t i16() { return static_cast<std::int16_t>(number(2)); }
    std::uint32_t u32() { return number(4); }
    std::int32_t i32() { return static_cast<std::int32_t>(number(4)); }
    std::string text() { return validUtf8(take(u16())); }

private:
    std::string_view m_bytes;
    std::size_t m_offset;
};

} // namespace tilestride::aseprite
