#include "core/io/ldtk/writing/stored_root.h"

#include "core/io/ldtk/reading.h"

namespace tilestride::ldtk {

StoredRoot::StoredRoot(const std::filesystem::path& file)
    : m_file(file), m_json(parseFile(file, onDisk)) {
    const auto add = [this](const JsonCursor& owner, std::string_view list, std::string_view kind) {
        forEachIn(owner, list, [&](const JsonCursor& each) {
            m_parts.emplace(std::pair(kind, uidIn(each, "uid")),
                            std::pair(&each.json(), m_parts.size()));
        });
    };
    const JsonCursor top = root();
    const JsonCursor definitions = top.member("defs");
    for (const char* kind : {"layers", "entities", "tilesets", "enums"}) {
        add(definitions, kind, kind);
    }
    add(definitions, "externalEnums", "enums");
    add(definitions, "levelFields", "fields");
    forEachIn(definitions, "entities",
              [&](const JsonCursor& each) { add(each, "fieldDefs", "fields"); });
    add(top, "levels", "levels");
    forEachIn(top, "worlds", [&](const JsonCursor& each) { add(each, "levels", "levels"); });
}

bool StoredRoot::hasFlag(std::string_view flag) const {
    bool found = false;
    forEachIn(root(), "flags",
              [&](const JsonCursor& each) { found = found || each.text() == flag; });
    return found;
}

JsonCursor StoredRoot::find(std::string_view kind, Uid uid) const {
    const auto found = m_parts.find({kind, uid});
    return JsonCursor(found != m_parts.end() ? *found->second.first : m_none);
}

std::size_t StoredRoot::rankOf(std::string_view kind, Uid uid) const {
    const auto found = m_parts.find({kind, uid});
    return found != m_parts.end() ? found->second.second : m_parts.size();
}

JsonCursor StoredRoot::world(const std::string& name) const {
    const Json* found = nullptr;
    forEachIn(root(), "worlds", [&](const JsonCursor& each) {
        found = !found || textIn(each, "identifier") == name ? &each.json() : found;
    });
    return JsonCursor(found ? *found : m_json);
}

std::string StoredRoot::iidOfWorld(const std::string& name) const {
    const JsonCursor found = world(name);
    return textIn(found, &found.json() == &m_json ? "dummyWorldIid" : "iid");
}

bool StoredRoot::isLinear(const std::string& world) const {
    return textIn(this->world(world), "worldLayout").starts_with("Linear");
}

} // namespace tilestride::ldtk
