#include "core/io/formats/formats.h"

namespace tilestride {

Result<Warnings> exportFile(const Project& project, const std::filesystem::path& file,
                            const ExportOptions& options) {
    return writerFor(file, options.format).and_then([&](const Format* format) -> Result<Warnings> {
        Project chosen = project;
        if (!project.levels.empty() && (options.level || format->holds == Holds::TiledMap)) {
            const LevelId kept = options.level.value_or(project.levels[0].id);
            chosen.levels.removeIf([&](const Level& level) { return level.id != kept; });
        }
        if (options.level && chosen.levels.empty()) {
            return failure({file, {}, "the level to export is not in the project"});
        }
        return format->write(chosen, file, options);
    });
}

} // namespace tilestride
