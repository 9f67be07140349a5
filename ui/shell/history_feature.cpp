#include "ui/shell/history_feature.h"

#include "core/edit/workspace.h"
#include "ui/kit/context/listen.h"
#include "ui/kit/context/panel_parts.h"
#include "ui/kit/context/shell.h"
#include "ui/shell/history_model.h"

#include <QListView>
#include <QStackedWidget>

namespace tilestride::ui {

void installHistory(EditorContext& context) {
    Document& document = context.workspace.document;
    auto* list = new QListView;
    list->setObjectName("history.list");
    list->setAccessibleName(HistoryModel::tr("History"));
    list->setFrameShape(QFrame::NoFrame);
    list->setUniformItemSizes(true);
    list->setModel(new HistoryModel(document, list));

    auto* panel = new QStackedWidget;
    panel->addWidget(makeEmptyState(
        HistoryModel::tr("Each edit is listed here. Click one to go back to it."), nullptr));
    panel->addWidget(list);

    QObject::connect(list->selectionModel(), &QItemSelectionModel::currentChanged, list,
                     [&document, list](const QModelIndex& row) {
                         // When steps are dropped the view moves off them; that is not the user.
                         const History& history = document.history();
                         const auto steps = static_cast<std::size_t>(row.row());
                         const auto rows = static_cast<std::size_t>(list->model()->rowCount());
                         if (row.isValid() && rows == history.stepCount() + 1 &&
                             steps != history.position()) {
                             document.moveInHistory(steps);
                         }
                     });
    listen(document.historyChanged, list, [&document, list, panel] {
        const History& history = document.history();
        panel->setCurrentIndex(history.stepCount() == 0 ? 0 : 1);
        list->setCurrentIndex(list->model()->index(static_cast<int>(history.position()), 0));
    });
    context.shell.addPanel({"history", HistoryModel::tr("History"), PanelPlace::RightTop}, panel);
}

} // namespace tilestride::ui
