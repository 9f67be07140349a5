#include "ui/animation/timeline/commands/clip_dialogs.h"

#include "core/base/limits.h"
#include "core/tools/timeline/clip_commands.h"
#include "ui/animation/timeline/commands/number_dialog.h"
#include "ui/animation/timeline/timeline_painter.h"
#include "ui/kit/context/conversions.h"

#include <QInputDialog>

namespace tilestride::ui {

void ClipDialogs::renameClip() const {
    const ClipId id = m_marks.clips().clip().id;
    if (const auto name =
            askForText(tr("Rename Clip"), tr("Name"), toQt(m_marks.clips().clip().name))) {
        m_marks.clips().workspace().document.edit(translatable("Rename Clip"), [&](Project& draft) {
            tilestride::renameClip(draft, id, *name);
        });
    }
}

void ClipDialogs::makeClipOfBlocks() const {
    if (auto blocks = askForBlocks(tr("Make Clip from Blocks")); !blocks.empty()) {
        Workspace& workspace = m_marks.clips().workspace();
        addCurrentClip(workspace, translatable("Make Clip"),
                       {.name = workspace.currentSheet()->name, .frames = std::move(blocks)});
    }
}

void ClipDialogs::animateBlock() const {
    if (const auto blocks = askForBlocks(tr("Animate Block of Tiles")); !blocks.empty()) {
        animateBlocks(m_marks.clips().workspace(), blocks);
    }
}

void ClipDialogs::setFrameRate() const {
    const auto rate =
        askForNumbers(m_parent, tr("Set Frame Rate"), {{tr("Frames a second"), 12, 1, 1000}},
                      [](const QList<int>& typed) {
                          return tr("About %1 ms a frame.").arg(qRound(1000.0 / typed[0]));
                      });
    if (rate) {
        m_marks.clips().editClip(translatable("Set Frame Rate"), [&](Clip& draft) {
            tilestride::setFrameRate(draft, rate->first());
        });
    }
}

void ClipDialogs::setAllDurations() const {
    ClipEditor& editor = m_marks.clips();
    const auto count = std::ssize(editor.clip().frames);
    const auto time = askForNumbers(
        m_parent, tr("Set Duration of All Frames"),
        {{tr("Milliseconds"), m_marks.frame()->milliseconds, 0, limits::milliseconds}},
        [count](const QList<int>& typed) { return tr("%L1 ms in all.").arg(count * typed[0]); });
    if (time) {
        editor.selectRange(0, editor.clip().frames.size());
        editor.setDuration(time->first());
    }
}

void ClipDialogs::editRegion() const {
    Workspace& workspace = m_marks.clips().workspace();
    const std::size_t frame = m_marks.clips().currentFrame().value_or(0);
    const Picture picture = pictureOf(workspace.project(), *m_marks.frame());
    const Size image = picture.image->size;
    const QList<NumberField> fields{{tr("Left"), picture.source.x, 0, image.width - 1},
                                    {tr("Top"), picture.source.y, 0, image.height - 1},
                                    {tr("Width"), picture.source.width, 1, image.width},
                                    {tr("Height"), picture.source.height, 1, image.height}};
    Transaction transaction = workspace.document.begin(translatable("Set Frame Region"));
    const auto show = [&](const QList<int>& typed) {
        transaction.replace([&](Project& draft) {
            setFrameRegion(draft, *workspace.clip, frame, {typed[0], typed[1], typed[2], typed[3]});
        });
        return tr("In pixels of the sheet, which is %1 × %2.").arg(image.width).arg(image.height);
    };
    if (askForNumbers(m_parent, tr("Frame Region"), fields, show)) {
        transaction.commit();
    }
}

void ClipDialogs::editEvents() const {
    if (const auto names = askForText(tr("Frame Events"), tr("Names, with commas between"),
                                      eventNames(*m_marks.frame()))) {
        m_marks.setEvents(*names);
    }
}

void ClipDialogs::renameMark() const {
    if (const auto name = askForText(tr("Rename Box or Point"), tr("Name"),
                                     toQt(m_marks.selected->value_or(FrameMark{}).name))) {
        m_marks.renameSelected(*name);
    }
}

std::optional<std::string> ClipDialogs::askForText(const QString& title, const QString& label,
                                                   const QString& text) const {
    bool accepted = false;
    const QString typed =
        QInputDialog::getText(m_parent, title, label, QLineEdit::Normal, text, &accepted);
    return accepted ? std::optional(typed.toStdString()) : std::nullopt;
}

std::vector<Frame> ClipDialogs::askForBlocks(const QString& title) const {
    const Workspace& workspace = m_marks.clips().workspace();
    const Size all = workspace.selectedTiles->bounds().size();
    const int side = std::min(all.width, all.height);
    std::vector<Frame> blocks;
    const auto cut = [&](const QList<int>& typed) {
        blocks = framesOfSelectedTiles(workspace, {typed[0], typed[1]}, typed[2]);
        return blocks.empty() ? QString() : tr("Frames in the selection: %1").arg(blocks.size());
    };
    const QList<NumberField> fields{
        {tr("Frame width in tiles"), side, 1, all.width},
        {tr("Frame height in tiles"), side, 1, all.height},
        {tr("Milliseconds a frame"), Frame{}.milliseconds, 1, limits::milliseconds}};
    return askForNumbers(m_parent, title, fields, cut) ? blocks : std::vector<Frame>{};
}

} // namespace tilestride::ui
