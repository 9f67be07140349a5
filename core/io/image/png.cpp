#include "core/io/image/png.h"

#include <libdeflate.h>

#include <cstdint>
#include <memory>
#include <new>

namespace tilestride {
namespace {

std::string bigEndianBytes(std::size_t value) {
    std::string bytes;
    for (const int shift : {24, 16, 8, 0}) {
        bytes += static_cast<char>(value >> shift & 0xff);
    }
    return bytes;
}

void appendPngChunk(std::string& file, std::string_view kind, std::string_view body) {
    const std::uint32_t ofKind = libdeflate_crc32(0, kind.data(), kind.size());
    file.append(bigEndianBytes(body.size())).append(kind).append(body);
    file += bigEndianBytes(libdeflate_crc32(ofKind, body.data(), body.size()));
}

std::string packedPngRows(Size size, std::string_view pixels) {
    const auto height = static_cast<std::size_t>(size.height);
    const std::size_t rowBytes = pixels.size() / height;
    std::string rows;
    rows.reserve(pixels.size() + height);
    for (std::size_t y = 0; y < height; ++y) {
        constexpr char noFilter = 0;
        rows.append(1, noFilter).append(pixels.substr(y * rowBytes, rowBytes));
    }
    // Packing a large picture tightly takes far longer than drawing it.
    constexpr std::size_t largeBytes = std::size_t{8} << 20;
    const std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)> packer(
        libdeflate_alloc_compressor(pixels.size() > largeBytes ? 1 : 6),
        libdeflate_free_compressor);
    if (!packer) {
        throw std::bad_alloc();
    }
    std::string packed(libdeflate_zlib_compress_bound(packer.get(), rows.size()), '\0');
    packed.resize(libdeflate_zlib_compress(packer.get(), rows.data(), rows.size(), packed.data(),
                                           packed.size()));
    return packed;
}

} // namespace

std::string encodePng(Size size, std::string_view pixels) {
    constexpr char bitsPerChannel = 8;
    constexpr char colorWithAlpha = 6;
    std::string file = "\x89PNG\r\n\x1a\n";
    appendPngChunk(file, "IHDR",
                   bigEndianBytes(static_cast<std::size_t>(size.width)) +
                       bigEndianBytes(static_cast<std::size_t>(size.height)) +
                       std::string{bitsPerChannel, colorWithAlpha, 0, 0, 0});
    appendPngChunk(file, "IDAT", packedPngRows(size, pixels));
    appendPngChunk(file, "IEND", "");
    return file;
}

} // namespace tilestride
