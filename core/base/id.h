#pragma once

#include <compare>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace tilestride {

namespace detail {
std::string idToString(std::uint64_t value);
std::optional<std::uint64_t> parseId(std::string_view text);
} // namespace detail

/// A permanent, typed identifier. Zero is the null id.
template <class Tag>
struct Id {
    std::uint64_t value = 0;

    /// Reads what `toString` writes.
    static std::optional<Id> parse(std::string_view text) {
        const auto parsed = detail::parseId(text);
        return parsed ? std::optional(Id{*parsed}) : std::nullopt;
    }
    /// Twelve hexadecimal digits.
    std::string toString() const { return detail::idToString(value); }

    explicit constexpr operator bool() const { return value != 0; }
    friend constexpr auto operator<=>(Id, Id) = default;
};

/// Draws ids at random, so that two branches of a project do not hand out the same ones.
class IdSource {
public:
    /// Seeded by the system.
    IdSource();
    /// The same seed gives the same ids: for tests, and for imports that must repeat.
    explicit IdSource(std::uint64_t seed) : m_state(seed) {}

    template <class IdType>
    IdType next() {
        return IdType{draw()};
    }

    /// Ids below this are never drawn, and are free for what is built in.
    static constexpr std::uint64_t reserved = 0x1000;

private:
    std::uint64_t draw();

    std::uint64_t m_state;
};

} // namespace tilestride

template <class Tag>
struct std::hash<tilestride::Id<Tag>> {
    std::size_t operator()(tilestride::Id<Tag> id) const noexcept { return id.value; }
};
