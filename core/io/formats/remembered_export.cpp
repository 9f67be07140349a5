#include "core/io/formats/remembered_export.h"

#include <algorithm>
#include <ranges>

namespace tilestride {

const ExportTarget* exportOf(const ProjectInfo& project, LevelId level) {
    for (const ExportTarget& each : std::views::reverse(project.exports)) {
        if (!each.level || each.level == level) {
            return &each;
        }
    }
    return nullptr;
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
    ExportTarget target{file, options.format, options.level.value_or(LevelId{}), options.values};
    std::erase_if(project.exports, [&](const ExportTarget& each) {
        return each.level == target.level || each.path == file;
    });
    project.exports.push_back(std::move(target));
}

ExportOptions optionsOf(const ExportTarget& target) {
    return {target.format, target.level ? std::optional(target.level) : std::nullopt,
            target.options};
}

} // namespace tilestride
