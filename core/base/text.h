#pragma once

#include <charconv>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// Every `std::string` in Tilestride is UTF-8. Nothing here depends on the locale.
namespace tilestride {

/// Marks English text that the editor translates when it shows it.
constexpr const char* translatable(const char* text) {
    return text;
}

std::string_view trimmed(std::string_view text);
std::vector<std::string_view> split(std::string_view text, char separator);
/// Changes ASCII letters only.
std::string lowercased(std::string_view text);
bool equalsIgnoringCase(std::string_view a, std::string_view b);

/// The whole of `text` must be the number.
template <class Integer>
std::optional<Integer> parseInteger(std::string_view text, int base = 10) {
    Integer value{};
    const char* const first = std::to_address(text.begin());
    const char* const last = std::to_address(text.end());
    const auto [end, error] = std::from_chars(first, last, value, base);
    return error == std::errc{} && end == last ? std::optional(value) : std::nullopt;
}
/// As `parseInteger`; infinities and NaN are not numbers.
std::optional<double> parseNumber(std::string_view text);

/// `wanted` if it is free, else the first free of "wanted 2", "wanted 3"...
std::string uniqueName(const std::string& wanted,
                       const std::function<bool(const std::string&)>& isTaken);

std::filesystem::path pathFromUtf8(std::string_view text);
/// With forward slashes on every system.
std::string toUtf8(const std::filesystem::path& path);

} // namespace tilestride
