#include "core/io/file/file_paths.h"
#include "core/io/formats/formats.h"
#include "core/io/shipping/extrusion.h"
#include "core/io/shipping/picture_files.h"
#include "core/model/entity_view.h"

namespace tilestride {
namespace {

/// A door that loses its level would do nothing, and the level that is `kept` could not be won.
void makeDoorsGoals(Project& project, LevelId kept, const Format& format) {
    const auto isLost = [&](LevelId target) {
        // A Tiled map cannot name a level, not even itself.
        return format.holds == Holds::TiledMap ? target != LevelId{}
                                               : target != kept && project.levels.contains(target);
    };
    std::vector<EntityId> doors;
    forEachEntity(*project.levels.find(kept), [&](const Entity& entity, const PlacedLayer&) {
        const EntityView view(project, entity);
        if (view.has(component::door) && isLost(view.get(field::doorLevel))) {
            doors.push_back(entity.id);
        }
    });
    for (const EntityId id : doors) {
        Entity& door = *editEntity(*project.levels.edit(kept), id);
        door.components.try_emplace(std::string(component::goal));
    }
}

Result<Project> withChosenLevel(Project project, const Format& format,
                                const std::filesystem::path& file, std::optional<LevelId> level) {
    if (level && !project.levels.find(*level)) {
        return failure({file, {}, "the level to export is not in the project"});
    }
    if (!level && format.holds == Holds::TiledMap && !project.levels.empty()) {
        level = project.levels[0].id;
    }
    if (level) {
        makeDoorsGoals(project, *level, format);
        project.levels.removeIf([&](const Level& each) { return each.id != *level; });
    }
    return project;
}

Result<Warnings> shipProject(Project project, const Format& format, const PicturePlan& plan,
                             ExportOptions options) {
    // An external tileset would go on naming the old picture.
    options.keepExternal = options.keepExternal && !options.gatherImages && options.extrude == 0;
    GeneratedPictures pictures;
    Warnings warnings;
    if (format.flatten) {
        project = format.flatten(std::move(project), pictures, warnings);
    }
    return (options.extrude > 0 ? extrudeAtlases(project, options.extrude, pictures) : Result<>())
        .and_then([&] { return placePictures(project, pictures, plan); })
        .and_then([&](const std::vector<PictureFile>& files) {
            return writeWithPictures(files, plan,
                                     [&] { return format.write(project, plan.output, options); });
        })
        .map([&](const Warnings& ofWriter) {
            warnings.insert(warnings.end(), ofWriter.begin(), ofWriter.end());
            for (Error& warning : warnings) {
                warning.file = warning.file.empty() ? plan.output : warning.file;
            }
            return warnings;
        });
}

} // namespace

Result<Warnings> exportFile(const Project& project, const std::filesystem::path& file,
                            const ExportOptions& options) {
    const PicturePlan plan{file, options.gatherImages, pictureSourcesOf(project)};
    if (std::ranges::any_of(plan.sources, [&](auto& image) { return isSameFile(image, file); })) {
        return failure({file, {}, "the project takes pictures from it; choose another name"});
    }
    return writerFor(file, options.format).and_then([&](const Format* format) {
        return withChosenLevel(project, *format, file, options.level).and_then([&](Project chosen) {
            return format->shipsImages() ? shipProject(std::move(chosen), *format, plan, options)
                                         : format->write(chosen, file, options);
        });
    });
}

} // namespace tilestride
