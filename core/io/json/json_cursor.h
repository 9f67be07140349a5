#pragma once

#include "core/io/json/json.h"

#include <functional>
#include <optional>
#include <span>

namespace tilestride {

/// A JSON value and its path in the file. Reading it as the wrong type throws a `ReadError`. It
/// must not outlive its parent cursor.
class JsonCursor {
public:
    using Visitor = std::function<void(const JsonCursor&)>;

    explicit JsonCursor(const Json& root) : m_json(&root) {}

    const Json& json() const { return *m_json; }
    /// The name that it has in its object.
    std::string_view key() const { return m_key; }
    /// Such as `layers[2].name`.
    std::string place() const;
    [[noreturn]] void fail(std::string cause) const;

    bool isNull() const { return m_json->as<std::monostate>() != nullptr; }
    bool isArray() const {
        return m_json->as<Json::Array>() || m_json->as<Json::Words>() ||
               m_json->as<Json::LazyWords>();
    }
    bool boolean() const;
    double number(double least, double most) const;
    std::int64_t integer(std::int64_t least, std::int64_t most) const;
    const std::string& text() const;
    /// Valid for as long as the underlying JSON value is.
    CellSource words() const;

    std::optional<JsonCursor> find(std::string_view key) const;
    JsonCursor member(std::string_view key) const;
    void forEachMember(const Visitor& visit) const;
    /// Passes over the member that `Json::endTable` adds.
    void forEachInTable(const Visitor& visit) const;
    void forEachItem(const Visitor& visit) const;

private:
    JsonCursor(const Json& json, const JsonCursor* parent, std::string_view key, std::size_t index)
        : m_json(&json), m_parent(parent), m_key(key), m_index(index) {}
    const Json::Object& members() const;

    const Json* m_json;
    const JsonCursor* m_parent = nullptr;
    std::string_view m_key;
    std::size_t m_index = 0;
};

/// Refuses a file whose version, in the member `key`, is later than `newest`.
void checkFormatVersion(const JsonCursor& root, std::string_view key, int newest);

} // namespace tilestride
