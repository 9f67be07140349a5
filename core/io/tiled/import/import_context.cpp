#include "core/io/tiled/import/import_context.h"

#include "core/base/hash.h"
#include "core/io/file/read_error.h"
#include "core/io/file/warn_once.h"

#include <fmt/core.h>

namespace tilestride::tiled {

void ImportContext::warn(const Part& part, std::string cause) {
    warnOnce(*m_warnings, {part.file, part.place, std::move(cause)});
}

void ImportContext::addSheet(Tilesheet sheet, const Tileset& tileset) {
    m_owners[tileset.firstGid] = {m_project.sheets.size(),
                                  tileset.objectAlignment.value_or(Vec2{0, 1})};
    m_project.sheets.add(std::move(sheet));
}

Cell ImportContext::cellOf(std::uint32_t gid, const Part& user) const {
    const std::uint32_t number = gid & ~Flips::mask;
    if (number == 0) {
        return {};
    }
    const auto owner = m_owners.lower_bound(number);
    if (owner == m_owners.end()) {
        throw ReadError(user.place, fmt::format("tile {} is in no tileset", number), user.file);
    }
    const Tilesheet& sheet = m_project.sheets[owner->second.sheetIndex];
    return {{sheet.id, sheet.keyOf(static_cast<int>(number - owner->first))}, Flips::fromBits(gid)};
}

Vec2 ImportContext::alignmentOf(std::uint32_t gid) const {
    return m_owners.lower_bound(gid & ~Flips::mask)->second.alignment;
}

EntityId ImportContext::claimEntityId(const Object& object) {
    if (object.id != 0 && m_claimedObjects.insert(object.id).second) {
        return entityIdOf(static_cast<std::uint64_t>(object.id));
    }
    return m_ids.next<EntityId>();
}

Properties ImportContext::importProperties(const Properties& properties) const {
    Properties imported;
    for (const Property& property : properties) {
        imported.set(property.name, importValue(property.value));
    }
    return imported;
}

EntityId ImportContext::entityIdOf(std::uint64_t objectId) const {
    // Derived rather than looked up, since a reference may come before its object.
    return IdSource(mixHash(~m_seed, objectId)).next<EntityId>();
}

Value ImportContext::importValue(Value value) const {
    if (auto* reference = value.as<EntityId>(); reference && *reference) {
        *reference = entityIdOf(reference->value);
    } else if (auto* instance = value.as<ClassValue>()) {
        instance->members = importProperties(instance->members);
    } else if (auto* list = value.as<ListValue>()) {
        for (Value& item : *list) {
            item = importValue(std::move(item));
        }
    }
    return value;
}

} // namespace tilestride::tiled
