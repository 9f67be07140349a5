#include "core/io/json/json_cursor.h"

#include "core/io/file/read_error.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <limits>

namespace tilestride {

std::string JsonCursor::place() const {
    if (!m_parent) {
        return {};
    }
    const std::string outer = m_parent->place();
    if (m_parent->isArray()) {
        return fmt::format("{}[{}]", outer, m_index);
    }
    return fmt::format("{}{}{}", outer, outer.empty() ? "" : ".", m_key);
}

void JsonCursor::fail(std::string cause) const {
    throw ReadError(place(), std::move(cause));
}

bool JsonCursor::boolean() const {
    if (!m_json->as<bool>()) {
        fail("expected true or false");
    }
    return *m_json->as<bool>();
}

double JsonCursor::number(double least, double most) const {
    const auto* whole = m_json->as<std::int64_t>();
    if (!whole && !m_json->as<double>()) {
        fail("expected a number");
    }
    const double value = whole ? static_cast<double>(*whole) : *m_json->as<double>();
    if (value < least || value > most) {
        fail(fmt::format("{} is outside the limits of {} to {}", value, least, most));
    }
    return value;
}

std::int64_t JsonCursor::integer(std::int64_t least, std::int64_t most) const {
    const auto* whole = m_json->as<std::int64_t>();
    if (whole && *whole >= least && *whole <= most) {
        return *whole;
    }
    // Some tools write 16 as 16.0.
    const double value = number(static_cast<double>(least), static_cast<double>(most));
    if (value != std::floor(value) || std::abs(value) > 0x1p53) {
        fail("expected a whole number");
    }
    return static_cast<std::int64_t>(value);
}

const std::string& JsonCursor::text() const {
    if (!m_json->as<std::string>()) {
        fail("expected text in quotes");
    }
    return *m_json->as<std::string>();
}

CellSource JsonCursor::words() const {
    if (const auto* lazy = m_json->as<Json::LazyWords>()) {
        return lazy->source;
    }
    if (const auto* packed = m_json->as<Json::Words>()) {
        return {packed->words.size(), [packed](std::size_t first, std::span<std::uint32_t> some) {
                    std::ranges::copy(std::span(packed->words).subspan(first, some.size()),
                                      some.begin());
                }};
    }
    forEachItem(
        [](const JsonCursor& item) { item.integer(0, std::numeric_limits<std::uint32_t>::max()); });
    fail("expected whole numbers, written without a point");
}

const Json::Object& JsonCursor::members() const {
    if (!m_json->as<Json::Object>()) {
        fail("expected an object, in { }");
    }
    return *m_json->as<Json::Object>();
}

std::optional<JsonCursor> JsonCursor::find(std::string_view key) const {
    std::optional<JsonCursor> found;
    for (const Json::Member& each : members()) {
        if (each.key == key) {
            if (found) {
                found->fail("it is given twice");
            }
            found = JsonCursor(each.value, this, each.key, 0);
        }
    }
    return found;
}

JsonCursor JsonCursor::member(std::string_view key) const {
    const auto found = find(key);
    if (!found) {
        fail(quotedJson(key) + " is missing");
    }
    return *found;
}

void JsonCursor::forEachMember(const Visitor& visit) const {
    for (const Json::Member& each : members()) {
        visit({each.value, this, each.key, 0});
    }
}

void JsonCursor::forEachInTable(const Visitor& visit) const {
    forEachMember([&](const JsonCursor& each) {
        if (each.key() != Json::tableEnd) {
            visit(each);
        }
    });
}

void JsonCursor::forEachItem(const Visitor& visit) const {
    std::size_t index = 0;
    if (m_json->as<Json::Words>() || m_json->as<Json::LazyWords>()) {
        for (const std::uint32_t word : words().all()) {
            visit({Json::integer(word), this, {}, index++});
        }
    } else if (const auto* items = m_json->as<Json::Array>()) {
        for (const Json& item : *items) {
            visit({item, this, {}, index++});
        }
    } else {
        fail("expected a list, in [ ]");
    }
}

void checkFormatVersion(const JsonCursor& root, std::string_view key, int newest) {
    const JsonCursor version = root.member(key);
    const auto number = version.integer(1, std::numeric_limits<int>::max());
    if (number > newest) {
        version.fail(fmt::format("{0} {1} needs a newer Tilestride; this one reads up to {0} {2}",
                                 key, number, newest));
    }
}

} // namespace tilestride
