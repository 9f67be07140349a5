#pragma once

#include "core/edit/tuning/tuning.h"
#include "ui/kit/context/editor_context.h"

#include <QWidget>

class QButtonGroup;

namespace tilestride::ui {

class DialRow;
class JumpArcView;

/// The play settings as sliders. The mouse works it while a running game keeps the keyboard.
class FeelPanel : public QWidget {
    Q_OBJECT

public:
    explicit FeelPanel(EditorContext& context);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeDials(EditorContext& context);
    void refresh();

    Tuning m_tuning;
    QButtonGroup* m_scope;
    JumpArcView* m_arc;
    std::vector<DialRow*> m_rows;
};

} // namespace tilestride::ui
