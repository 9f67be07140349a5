#include "ui/art/tilesheet/add_sheet.h"

#include "core/edit/ops/sheet_ops.h"
#include "core/edit/slicing/slicing_guess.h"
#include "core/tools/atlas/atlas_select_tool.h"
#include "ui/art/tilesheet/slicing_dialog.h"
#include "ui/canvas/render/image_cache.h"
#include "ui/kit/context/action_table.h"
#include "ui/kit/context/conversions.h"
#include "ui/kit/context/file_dialogs.h"
#include "ui/kit/context/shell.h"
#include "ui/kit/tasks/run_task.h"

#include <QFileInfo>
#include <QImageReader>
#include <QTimer>

namespace tilestride::ui {
namespace {

Slicing guessSlicingOf(const QImage& image) {
    // Rows of 32-bit pixels have no padding.
    const auto* pixels = reinterpret_cast<const std::uint32_t*>(image.constBits());
    const auto count = static_cast<std::size_t>(image.width()) * image.height();
    return guessSlicing({fromQt(image.size()), {pixels, count}});
}

void addSheetFrom(EditorContext& context, const std::filesystem::path& path) {
    const auto outcome = runTask(
        context.shell.mainWidget(), SlicingDialog::tr("Reading “%1”…").arg(toQt(path.filename())),
        [path](const Progress&) {
            const Result<QImage> loaded = loadImage(path);
            return std::pair(loaded, loaded ? guessSlicingOf(*loaded) : Slicing{});
        });
    if (!outcome) {
        return;
    }
    const auto& [image, guess] = *outcome;
    if (!image) {
        context.shell.showError(SlicingDialog::tr("The tilesheet could not be added."),
                                image.error());
        return;
    }
    context.images.replace(path, *image);
    ImageRef atlas{path, fromQt(image->size())};
    SlicingDialog dialog(context.images, atlas, guess, context.shell.mainWidget());
    dialog.setWindowTitle(SlicingDialog::tr("Add Tilesheet: %1").arg(toQt(path.filename())));
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    atlas.colorKey = dialog.colorKey();
    Workspace& workspace = context.workspace;
    const auto id = workspace.document.ids().next<SheetId>();
    workspace.document.edit(translatable("Add Tilesheet"),
                            [&](Project& draft) { addAtlas(draft, id, atlas, dialog.slicing()); });
    workspace.sheet.set(id);
    context.shell.showPanel("tilesheet");
}

using ImageFiles = std::vector<std::filesystem::path>;

void addSheetsFrom(EditorContext& context, const ImageFiles& files) {
    for (const std::filesystem::path& path : files) {
        addSheetFrom(context, path);
    }
}

std::vector<Result<QImage>> loadEachImage(const ImageFiles& files, const Progress& progress) {
    std::vector<Result<QImage>> images;
    progress.beginStage(files.size());
    for (const std::filesystem::path& path : files) {
        images.push_back(loadImage(path));
        if (!progress.advance()) {
            break;
        }
    }
    return images;
}

/// Tells the user of those that cannot be read, and leaves them out. None if the user cancels.
std::vector<ImageRef> readLooseImages(EditorContext& context, const ImageFiles& files) {
    const auto loaded =
        runTask(context.shell.mainWidget(), SlicingDialog::tr("Reading images…"),
                [files](const Progress& progress) { return loadEachImage(files, progress); });
    if (!loaded) {
        return {};
    }
    std::vector<ImageRef> images;
    Warnings unread;
    for (std::size_t i = 0; i < files.size(); ++i) {
        const std::filesystem::path& path = files[i];
        if (const Result<QImage>& image = (*loaded)[i]) {
            context.images.replace(path, *image);
            images.push_back({path, fromQt(image->size())});
        } else {
            unread.push_back(image.error());
        }
    }
    context.shell.showWarnings(SlicingDialog::tr("Some images could not be added."), unread);
    return images;
}

bool showsCollection(const Workspace& workspace) {
    return workspace.currentSheet() && workspace.currentSheet()->kind == SheetKind::Collection;
}

void addCollectionFrom(EditorContext& context, const ImageFiles& files) {
    const std::vector<ImageRef> images = readLooseImages(context, files);
    if (images.empty()) {
        return;
    }
    Workspace& workspace = context.workspace;
    const auto id = workspace.document.ids().next<SheetId>();
    workspace.document.edit(translatable("Add Image Collection"),
                            [&](Project& draft) { addCollection(draft, id, images); });
    workspace.sheet.set(id);
    context.shell.showPanel("tilesheet");
}

void addImagesFrom(EditorContext& context, const ImageFiles& files) {
    const std::vector<ImageRef> images = readLooseImages(context, files);
    Workspace& workspace = context.workspace;
    Region added;
    workspace.document.edit(translatable("Add Images"), [&](Project& draft) {
        if (Tilesheet* sheet = draft.sheets.edit(*workspace.sheet)) {
            added = addLooseTiles(*sheet, images);
        }
    });
    if (!added.empty()) {
        selectSheetTiles(workspace, Region(Rect::at(added.bounds().origin(), {1, 1})));
    } else if (!images.empty()) {
        context.shell.showMessage(SlicingDialog::tr("The collection has these images already"));
    }
}

/// One image is an atlas. Several are loose images, for the collection in sight or a new one.
void addDroppedImages(EditorContext& context, const ImageFiles& files) {
    if (files.size() == 1) {
        addSheetFrom(context, files.front());
    } else if (showsCollection(context.workspace)) {
        addImagesFrom(context, files);
    } else {
        addCollectionFrom(context, files);
    }
}

bool hasImageEnding(const std::filesystem::path& path) {
    return QImageReader::supportedImageFormats().contains(
        QFileInfo(toQt(path)).suffix().toLower().toUtf8());
}

} // namespace

void installAddSheet(EditorContext& context) {
    const auto add = [&context](ActionSpec spec, void (*use)(EditorContext&, const ImageFiles&)) {
        spec.menu = Menu::Tiles;
        spec.run = [&context, use, title = QString(spec.text).remove(u'…')] {
            use(context, askForFilesToOpen(context, title, imageFileFilter()));
        };
        context.actions.add(std::move(spec));
    };
    add({.id = "sheet.add", .text = SlicingDialog::tr("Add Tilesheet…"), .icon = "add"},
        addSheetsFrom);
    add({.id = "sheet.addCollection",
         .text = SlicingDialog::tr("Add Image Collection…"),
         .icon = "folder"},
        addCollectionFrom);
    add({.id = "sheet.addImages",
         .text = SlicingDialog::tr("Add Images to Collection…"),
         .icon = "image",
         .enabled = [&context] { return showsCollection(context.workspace); }},
        addImagesFrom);

    // The files of one drop are offered one by one, so they are gathered until the event has ended.
    const auto dropped = std::make_shared<ImageFiles>();
    context.shell.addFileHandler([&context, dropped](const std::filesystem::path& path) {
        if (!hasImageEnding(path)) {
            return false;
        }
        if (dropped->empty()) {
            QTimer::singleShot(0, context.shell.mainWidget(), [&context, dropped] {
                addDroppedImages(context, std::exchange(*dropped, {}));
            });
        }
        dropped->push_back(path);
        return true;
    });
}

} // namespace tilestride::ui
