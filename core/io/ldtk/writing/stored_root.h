#pragma once

#include "core/io/ldtk/members.h"

#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <utility>

namespace tilestride::ldtk {

/// The project's file as it is on disk, for the settings that a writer follows.
class StoredRoot {
public:
    /// Throws `ReadError`.
    explicit StoredRoot(const std::filesystem::path& file);
    StoredRoot(const StoredRoot&) = delete;
    StoredRoot& operator=(const StoredRoot&) = delete;

    const std::filesystem::path& file() const { return m_file; }
    JsonCursor root() const { return JsonCursor(m_json); }
    bool hasFlag(std::string_view flag) const;

    /// `kind` is the name of a list of definitions, or "fields" or "levels". An empty object if it
    /// has none with that uid.
    JsonCursor find(std::string_view kind, Uid uid) const;
    /// Its place among all of its kind; those that are new come last.
    std::size_t rankOf(std::string_view kind, Uid uid) const;

    /// The root itself, unless the project lists its worlds. An empty name stands for the first.
    JsonCursor world(const std::string& name) const;
    std::string iidOfWorld(const std::string& name) const;
    /// Whether its levels lie in a row or a column, and so have no places of their own.
    bool isLinear(const std::string& world) const;

private:
    std::filesystem::path m_file;
    Json m_json;
    Json m_none = Json::object();
    std::map<std::pair<std::string_view, Uid>, std::pair<const Json*, std::size_t>> m_parts;
};

} // namespace tilestride::ldtk
