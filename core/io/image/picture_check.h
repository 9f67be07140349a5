#pragma once

#include <string_view>

namespace tilestride {

inline constexpr const char* damagedPictureCause = "the picture is damaged or cut short";

/// stb_image believes what a file claims, so this comes before it. It throws a `ReadError` unless
/// `bytes` are a PNG, JPEG, GIF or BMP within `limits`, whose size fits what it holds.
void checkPicture(std::string_view bytes);

} // namespace tilestride
