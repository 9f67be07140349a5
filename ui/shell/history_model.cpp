#include "ui/shell/history_model.h"

#include "core/edit/document.h"
#include "ui/kit/context/conversions.h"
#include "ui/kit/context/listen.h"

#include <QFont>
#include <QGuiApplication>
#include <QPalette>

namespace tilestride::ui {

HistoryModel::HistoryModel(const Document& document, QObject* parent)
    : QAbstractListModel(parent), m_document(document) {
    listen(document.historyChanged, this, [this] { follow(); });
    follow();
}

int HistoryModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : m_rows;
}

QVariant HistoryModel::data(const QModelIndex& index, int role) const {
    const History& history = m_document.history();
    const auto steps = static_cast<std::size_t>(index.row());
    if (!index.isValid() || steps > history.stepCount()) {
        return {};
    }
    if (role == Qt::DisplayRole) {
        return steps == 0 ? tr("Start") : translated(history.label(steps - 1).c_str());
    }
    const bool undone = steps > history.position();
    if (undone && role == Qt::ForegroundRole) {
        return QGuiApplication::palette().placeholderText();
    }
    if (undone && role == Qt::FontRole) {
        QFont font;
        font.setItalic(true);
        return font;
    }
    return {};
}

void HistoryModel::follow() {
    const int rows = static_cast<int>(m_document.history().stepCount()) + 1;
    if (rows > m_rows) {
        beginInsertRows({}, m_rows, rows - 1);
        m_rows = rows;
        endInsertRows();
    } else if (rows < m_rows) {
        beginRemoveRows({}, rows, m_rows - 1);
        m_rows = rows;
        endRemoveRows();
    }
    emit dataChanged(index(0), index(m_rows - 1));
}

} // namespace tilestride::ui
