#include "core/io/formats/remembered_export.h"

#include "core/base/text.h"

#include <algorithm>

namespace tilestride {

std::optional<CellEncoding> cellEncodingCalled(std::string_view name) {
    for (std::size_t index = 0; index < cellEncodingNames.size(); ++index) {
        if (equalsIgnoringCase(cellEncodingNames[index], name)) {
            return static_cast<CellEncoding>(index);
        }
    }
    return std::nullopt;
}

const ExportTarget* exportOf(const ProjectInfo& project, LevelId level) {
    const auto found =
        std::find_if(project.exports.rbegin(), project.exports.rend(),
                     [&](const ExportTarget& each) { return !each.level || each.level == level; });
    return found == project.exports.rend() ? nullptr : &*found;
}

std::vector<ExportTarget> currentExports(const Project& project) {
    std::vector<ExportTarget> targets;
    for (const Level& level : project.levels) {
        const ExportTarget* target = exportOf(project, level.id);
        if (target && std::ranges::find(targets, *target) == targets.end()) {
            targets.push_back(*target);
        }
    }
    return targets;
}

void rememberExport(ProjectInfo& project, const std::filesystem::path& file,
                    const ExportOptions& options) {
    ExportTarget target{file, options.format, options.level.value_or(LevelId{})};
    if (options.encoding != CellEncoding::Csv) {
        const auto index = static_cast<std::size_t>(options.encoding);
        target.options.set("encoding", {std::string(cellEncodingNames.at(index))});
    }
    if (options.keepExternal) {
        target.options.set("keep-external", {true});
    }
    if (options.gatherImages) {
        target.options.set("gather-images", {true});
    }
    if (options.extrude != 0) {
        target.options.set("extrude", {std::int64_t{options.extrude}});
    }
    std::erase_if(project.exports, [&](const ExportTarget& each) {
        return each.level == target.level || each.path == file;
    });
    project.exports.push_back(std::move(target));
}

ExportOptions optionsOf(const ExportTarget& target) {
    const auto get = [&]<class T>(std::string_view name, T otherwise) {
        const T* value = target.options.get<T>(name);
        return value ? *value : otherwise;
    };
    return {.format = target.format,
            .level = target.level ? std::optional(target.level) : std::nullopt,
            .encoding =
                cellEncodingCalled(get("encoding", std::string())).value_or(CellEncoding::Csv),
            .keepExternal = get("keep-external", false),
            .gatherImages = get("gather-images", false),
            .extrude = static_cast<int>(std::clamp<std::int64_t>(get("extrude", std::int64_t{0}), 0,
                                                                 ExportOptions::mostExtrusion))};
}

} // namespace tilestride
