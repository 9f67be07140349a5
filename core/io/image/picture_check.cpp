#include "core/io/image/picture_check.h"

#include "core/base/geometry.h"
#include "core/base/limits.h"
#include "core/io/codecs/compression.h"
#include "core/io/file/read_error.h"

#include <fmt/core.h>
#include <stb_image.h>

#include <algorithm>
#include <array>
#include <cstdint>

namespace tilestride {
namespace {

struct PictureKind {
    std::string_view signature;
    /// The best that its compression can do.
    std::int64_t mostPixelsInByte = 0;
};

constexpr std::string_view pngSignature = "\x89PNG\r\n\x1a\n";
constexpr std::array<PictureKind, 4> pictureKinds{
    {{pngSignature, 8256}, {"\xff\xd8", 512}, {"GIF8", 4096}, {"BM", 8}}};

/// A GIF need not fill its canvas, so one of a modest size is not held to its length.
constexpr std::int64_t pixelsTakenOnTrust = std::int64_t{2048} * 2048;

[[noreturn]] void refuseAsDamaged() {
    throw ReadError({}, damagedPictureCause);
}

std::string packedRowsOfPng(std::string_view bytes) {
    // A length and a kind come before a chunk's body, and a checksum after it.
    constexpr std::size_t framing = 12;
    std::string packed;
    for (bytes.remove_prefix(pngSignature.size()); bytes.size() >= 8;) {
        std::size_t length = 0;
        for (const unsigned char byte : bytes.substr(0, 4)) {
            length = length << 8 | byte;
        }
        const std::string_view kind = bytes.substr(4, 4);
        if (kind == "IEND") {
            break;
        }
        // Apple's variant packs its rows another way, which no other program reads.
        if (bytes.size() < framing || length > bytes.size() - framing || kind == "CgBI") {
            refuseAsDamaged();
        }
        packed += kind == "IDAT" ? bytes.substr(8, length) : "";
        bytes.remove_prefix(length + framing);
    }
    return packed;
}

void checkPngRows(std::string_view bytes, std::int64_t width, std::int64_t height) {
    // Four channels of 16 bits; and each row of each interlaced pass has a byte for its filter.
    const auto most = static_cast<std::size_t>((8 * width + 8) * height);
    if (!inflatesWithin(packedRowsOfPng(bytes), most)) {
        refuseAsDamaged();
    }
}

} // namespace

void checkPicture(std::string_view bytes) {
    const auto* kind = std::ranges::find_if(
        pictureKinds, [&](const PictureKind& each) { return bytes.starts_with(each.signature); });
    Size stated;
    if (kind == pictureKinds.end() ||
        stbi_info_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()),
                              static_cast<int>(bytes.size()), &stated.width, &stated.height,
                              nullptr) == 0) {
        throw ReadError({}, "it is not a PNG, JPEG, GIF or BMP picture");
    }
    // A BMP that starts with its top row has a negative height.
    const std::int64_t width = std::abs(std::int64_t{stated.width});
    const std::int64_t height = std::abs(std::int64_t{stated.height});
    if (std::max(width, height) > limits::imageSide) {
        throw ReadError({}, fmt::format("it is {} x {} pixels, and the limit is {} a side", width,
                                        height, limits::imageSide));
    }
    if (width * height > std::max(pixelsTakenOnTrust, std::ssize(bytes) * kind->mostPixelsInByte)) {
        refuseAsDamaged();
    }
    if (kind->signature == pngSignature) {
        checkPngRows(bytes, width, height);
    }
}

} // namespace tilestride
