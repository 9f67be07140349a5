#pragma once

#include "core/io/tiled/export/export_context.h"
#include "core/io/tiled/files/loader.h"
#include "core/model/entity_view.h"

namespace tilestride::tiled {

/// Makes objects instances of the templates that their prefabs came from. It goes by the files as
/// they are now, so whatever has changed on either side becomes an override.
class TemplateLinks {
public:
    explicit TemplateLinks(ExportContext& context) : m_context(&context), m_loader(m_unheeded) {}
    TemplateLinks(const TemplateLinks&) = delete;
    TemplateLinks& operator=(const TemplateLinks&) = delete;

    /// Leaves the object whole, with a warning, if no overrides can make the template into it.
    void link(Object& object, const EntityView& entity);
    const std::map<std::filesystem::path, Template>& used() const { return m_used; }

private:
    /// Null if it is gone or damaged.
    const Template* load(const std::filesystem::path& file);

    ExportContext* m_context;
    /// They were reported when the map was opened.
    Warnings m_unheeded;
    Loader m_loader;
    std::map<std::filesystem::path, Template> m_used;
};

} // namespace tilestride::tiled
