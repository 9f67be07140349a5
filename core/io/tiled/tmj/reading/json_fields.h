#pragma once

#include "core/base/color.h"
#include "core/base/limits.h"
#include "core/base/result.h"
#include "core/io/json/json_cursor.h"
#include "core/model/foreign.h"

namespace tilestride::tiled::tmj {

class JsonFields;

/// One of Tiled's JSON files, parsed. Failures throw `ReadError`.
struct JsonSource {
    JsonSource(const std::filesystem::path& path, Warnings& sink);
    /// `bytes` are those of the file.
    JsonSource(const std::filesystem::path& path, std::string bytes, Warnings& sink);

    /// Fails if the file states another `type`.
    JsonFields root(std::string_view type) const;

    std::filesystem::path file;
    std::filesystem::path folder;
    Warnings* warnings;
    Json json;
};

/// An object being read, which knows the members that nobody has asked for. A null member counts
/// as absent. It must not outlive the object that it is in.
class JsonFields {
public:
    using Visitor = std::function<void(JsonFields&)>;

    JsonFields(const JsonSource& source, const JsonCursor& json)
        : m_source(&source), m_json(json) {}

    const JsonSource& source() const { return *m_source; }
    const JsonCursor& json() const { return m_json; }
    [[noreturn]] void fail(std::string cause) const { m_json.fail(std::move(cause)); }
    void warn(std::string cause) const;

    /// Keys must outlive this.
    std::optional<JsonCursor> find(std::string_view key);
    JsonCursor member(std::string_view key);
    void skip(std::initializer_list<std::string_view> keys);

    std::string text(std::string_view key, std::string_view fallback = {});
    /// Without a fallback, the member is required.
    int integer(std::string_view key, int least, int most, std::optional<int> fallback = {});
    double number(std::string_view key, double fallback = 0);
    bool flag(std::string_view key, bool fallback = false);
    std::optional<Color> color(std::string_view key);
    std::filesystem::path path(std::string_view key);

    /// Visits the object of that name, if there is one.
    void with(std::string_view key, const Visitor& visit);
    /// Visits each object in the list of that name, if there is one.
    void forEach(std::string_view key, const Visitor& visit);

    /// Every member that has not been asked for.
    Foreign rest() const;

private:
    const JsonSource* m_source;
    JsonCursor m_json;
    std::vector<std::string_view> m_asked;
};

/// None for an empty text.
std::optional<Color> colorOf(const JsonCursor& json);

} // namespace tilestride::tiled::tmj
