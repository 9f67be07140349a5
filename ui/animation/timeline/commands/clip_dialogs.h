#pragma once

#include "core/tools/frame/mark_editor.h"

#include <QCoreApplication>

class QWidget;

namespace tilestride::ui {

/// The commands of the timeline that ask something first.
class ClipDialogs {
    Q_DECLARE_TR_FUNCTIONS(ClipDialogs)

public:
    ClipDialogs(MarkEditor& marks, QWidget* parent) : m_marks(marks), m_parent(parent) {}

    void renameClip() const;
    void makeClipOfBlocks() const;
    void animateBlock() const;
    void setFrameRate() const;
    void setAllDurations() const;
    void editRegion() const;
    void editEvents() const;
    void renameMark() const;

private:
    std::optional<std::string> askForText(const QString& title, const QString& label,
                                          const QString& text) const;
    /// Empty if the user cancels.
    std::vector<Frame> askForBlocks(const QString& title) const;

    MarkEditor& m_marks;
    QWidget* m_parent;
};

} // namespace tilestride::ui
