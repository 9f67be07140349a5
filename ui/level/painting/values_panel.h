#pragma once

#include "core/tools/paint/inks/value_palette.h"
#include "ui/kit/context/editor_context.h"

#include <QStackedWidget>

class QLabel;
class QListWidget;

namespace tilestride::ui {

class RowTree;

/// Lists a value layer's values to paint with, and edits the chosen one.
class ValuesPanel : public QStackedWidget {
    Q_OBJECT

public:
    ValuesPanel(EditorContext& context, std::shared_ptr<ValuePalette> values);

private:
    QList<QAction*> addCommands();
    void showValues();
    void takeUpBrush();

    EditorContext& m_context;
    std::shared_ptr<ValuePalette> m_values;
    QLabel* m_layerName;
    QListWidget* m_list;
    RowTree* m_details;
    /// The layer and the value that `m_details` stands for.
    std::pair<LayerId, std::uint32_t> m_detailed;
};

} // namespace tilestride::ui
