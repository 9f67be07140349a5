#include "core/io/tiled/export/template_links.h"

#include "core/base/text.h"
#include "core/io/file/read_error.h"
#include "core/io/tiled/export/object_geometry.h"
#include "core/io/tiled/objects/object_notes.h"
#include "core/io/tiled/sheets/notes.h"
#include "core/model/property_list.h"

#include <fmt/core.h>

namespace tilestride::tiled {
namespace {

/// An instance can change and add, but cannot take away.
bool canOverride(const Object& original, const Object& object) {
    const auto isKept = [&](const Property& property) {
        return object.properties.contains(property.name);
    };
    return original.shape == object.shape && (original.gid == 0) == (object.gid == 0) &&
           original.text.has_value() == object.text.has_value() &&
           (original.name.empty() || !object.name.empty()) &&
           (original.className.empty() || !object.className.empty()) &&
           std::ranges::all_of(original.properties, isKept);
}

bool showsCell(const Template& source, const Cell& cell, const Project& project) {
    const Tilesheet* sheet = project.sheets.find(cell.tile.sheet);
    if (!sheet || !source.tileset || source.tileset->name != sheet->name) {
        return false;
    }
    const auto id = tileIdOf(*sheet, cell.tile.key);
    return id &&
           source.object.gid ==
               ((source.tileset->firstGid + static_cast<std::uint32_t>(*id)) | cell.flips.bits());
}

} // namespace

void TemplateLinks::link(Object& object, const EntityView& entity) {
    const Prefab* prefab = entity.prefab();
    if (!prefab || !prefab->foreign.contains(notes::templateFile)) {
        return;
    }
    const auto file = pathFromUtf8(noted(prefab->foreign, notes::templateFile));
    const Template* source = load(file);
    if (!source || !canOverride(source->object, object)) {
        m_context->warn(
            fmt::format("prefab \"{}\"", prefab->name),
            fmt::format(
                fmt::runtime(source
                                 ? "objects that lack part of the template {} are detached from it"
                                 : "the template {} cannot be read, so its objects are detached"),
                toUtf8(file.filename())));
        return;
    }
    object.templateFile = file;
    object.properties = withoutThose(object.properties, [&](const Property& own) {
        const Value* inherited = source->object.properties.find(own.name);
        return inherited && *inherited == own.value &&
               !entity.entity().properties.contains(own.name);
    });
    if (showsCell(*source, cellShownBy(entity, m_context->project()), m_context->project())) {
        object.gid = 0;
    }
    m_used.try_emplace(file, *source);
}

const Template* TemplateLinks::load(const std::filesystem::path& file) {
    return catchReadErrors(file,
                           [&] {
                               return (m_context->links().templates ? *m_context->links().templates
                                                                    : m_loader)
                                   .objectTemplate(file, {});
                           })
        .value_or(nullptr);
}

} // namespace tilestride::tiled
