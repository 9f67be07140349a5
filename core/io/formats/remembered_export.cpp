#include "core/io/formats/remembered_export.h"

#include "core/base/text.h"

#include <algorithm>

namespace tilestride {
namespace {

std::string exportKey(std::string_view option) {
    return "export." + std::string(option);
}

} // namespace

std::optional<CellEncoding> cellEncodingCalled(std::string_view name) {
    for (std::size_t index = 0; index < cellEncodingNames.size(); ++index) {
        if (equalsIgnoringCase(cellEncodingNames[index], name)) {
            return static_cast<CellEncoding>(index);
        }
    }
    return std::nullopt;
}

ExportOptions rememberedExportOptions(const ProjectInfo& project) {
    const auto get = [&](std::string_view option) {
        const auto found = project.foreign.find(exportKey(option));
        return found == project.foreign.end() ? std::string() : found->second;
    };
    return {.format = get("format"),
            .level = LevelId::parse(get("level")),
            .encoding = cellEncodingCalled(get("encoding")).value_or(CellEncoding::Csv),
            .keepExternal = get("keepExternal") == "true",
            .gatherImages = get("gatherImages") == "true",
            .extrude = std::clamp(parseInteger<int>(get("extrude")).value_or(0), 0,
                                  ExportOptions::mostExtrusion)};
}

void rememberExportOptions(ProjectInfo& project, const ExportOptions& options) {
    const auto set = [&](std::string_view option, bool chosen, std::string_view value) {
        if (chosen) {
            project.foreign[exportKey(option)] = value;
        } else {
            project.foreign.erase(exportKey(option));
        }
    };
    set("format", !options.format.empty(), options.format);
    set("level", options.level.has_value(), options.level.value_or(LevelId{}).toString());
    set("encoding", options.encoding != CellEncoding::Csv,
        cellEncodingNames.at(static_cast<std::size_t>(options.encoding)));
    set("keepExternal", options.keepExternal, "true");
    set("gatherImages", options.gatherImages, "true");
    set("extrude", options.extrude != 0, std::to_string(options.extrude));
}

} // namespace tilestride
