#pragma once

#include <QAbstractListModel>

namespace tilestride {
class Document;
}

namespace tilestride::ui {

/// Row n is the project after n steps.
class HistoryModel : public QAbstractListModel {
    Q_OBJECT

public:
    HistoryModel(const Document& document, QObject* parent);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    void follow();

    const Document& m_document;
    int m_rows = 0;
};

} // namespace tilestride::ui
