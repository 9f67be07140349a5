#include "ui/tilesheet/add_sheet.h"

#include "core/edit/ops/sheet_ops.h"
#include "core/edit/slicing/slicing_guess.h"
#include "core/edit/workspace.h"
#include "ui/context/action_table.h"
#include "ui/context/conversions.h"
#include "ui/context/shell.h"
#include "ui/render/image_cache.h"
#include "ui/tilesheet/slicing_dialog.h"

#include <QFileDialog>
#include <QImageReader>
#include <QSettings>

namespace tilestride::ui {
namespace {

Slicing guessSlicingOf(const QImage& image) {
    // Rows of 32-bit pixels have no padding.
    const auto* pixels = reinterpret_cast<const std::uint32_t*>(image.constBits());
    const auto count = static_cast<std::size_t>(image.width()) * image.height();
    return guessSlicing({fromQt(image.size()), {pixels, count}});
}

void addSheetFrom(EditorContext& context, const std::filesystem::path& path) {
    const Result<QImage> image = loadImage(path);
    if (!image) {
        context.shell.showError(SlicingDialog::tr("The tilesheet could not be added."),
                                image.error());
        return;
    }
    SlicingDialog dialog(*image, guessSlicingOf(*image), context.shell.mainWidget());
    dialog.setWindowTitle(SlicingDialog::tr("Add Tilesheet: %1").arg(toQt(path.filename())));
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    context.images.forget(path);
    Workspace& workspace = context.workspace;
    const auto id = workspace.document.ids().next<SheetId>();
    workspace.document.edit(translatable("Add Tilesheet"), [&](Project& draft) {
        addAtlas(draft, id, {path, fromQt(image->size())}, dialog.slicing());
    });
    workspace.sheet.set(id);
    context.shell.showPanel("tilesheet");
}

void chooseSheet(EditorContext& context) {
    constexpr char folderKey[] = "sheet.folder";
    QStringList patterns;
    for (const QByteArray& format : QImageReader::supportedImageFormats()) {
        patterns << "*." + QString::fromLatin1(format);
    }
    const QString file = QFileDialog::getOpenFileName(
        context.shell.mainWidget(), SlicingDialog::tr("Add Tilesheet"),
        context.settings.value(folderKey).toString(),
        SlicingDialog::tr("Images (%1);;All files (*)").arg(patterns.join(' ')));
    if (!file.isEmpty()) {
        context.settings.setValue(folderKey, QFileInfo(file).path());
        addSheetFrom(context, toPath(file));
    }
}

bool hasImageEnding(const std::filesystem::path& path) {
    return QImageReader::supportedImageFormats().contains(
        QFileInfo(toQt(path)).suffix().toLower().toUtf8());
}

} // namespace

void installAddSheet(EditorContext& context) {
    context.actions.add({.id = "sheet.add",
                         .text = SlicingDialog::tr("Add Tilesheet…"),
                         .menu = Menu::Tiles,
                         .icon = "add",
                         .run = [&context] { chooseSheet(context); }});
    context.shell.addFileHandler([&context](const std::filesystem::path& path) {
        const bool isImage = hasImageEnding(path);
        if (isImage) {
            addSheetFrom(context, path);
        }
        return isImage;
    });
}

} // namespace tilestride::ui
