#include "ui/level/levels/level_list.h"

#include "ui/kit/context/conversions.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QVBoxLayout>

namespace tilestride::ui {

LevelList::LevelList(Collection<Level> levels, LevelId current, std::function<void(LevelId)> choose,
                     QWidget* parent)
    : QFrame(parent, Qt::Popup), m_levels(std::move(levels)), m_list(new QListWidget) {
    setObjectName("levelList");
    setAttribute(Qt::WA_DeleteOnClose);
    setFrameShape(QFrame::StyledPanel);
    auto* filter = new QLineEdit;
    filter->setObjectName("levelFilter");
    filter->setPlaceholderText(tr("Find a level"));
    filter->setAccessibleName(filter->placeholderText());
    m_list->setAccessibleName(tr("All levels"));
    m_list->setUniformItemSizes(true);
    m_list->setFocusPolicy(Qt::NoFocus);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 4, 4, 4);
    column->addWidget(filter);
    column->addWidget(m_list);
    resize(260, 320);

    const auto chooseCurrent = [this, choose = std::move(choose)] {
        if (const QListWidgetItem* item = m_list->currentItem()) {
            close();
            choose({item->data(Qt::UserRole).toULongLong()});
        }
    };
    connect(filter, &QLineEdit::returnPressed, this, chooseCurrent);
    connect(m_list, &QListWidget::itemClicked, this, chooseCurrent);
    connect(filter, &QLineEdit::textChanged, this, [this](const QString& text) { fill(text, {}); });
    fill({}, current);
    filter->setFocus();
}

void LevelList::keyPressEvent(QKeyEvent* event) {
    const int step = (event->key() == Qt::Key_Down ? 1 : 0) - (event->key() == Qt::Key_Up ? 1 : 0);
    if (step != 0 && m_list->count() > 0) {
        m_list->setCurrentRow(floorMod(m_list->currentRow() + step, m_list->count()));
    } else {
        QFrame::keyPressEvent(event);
    }
}

void LevelList::fill(const QString& filter, LevelId current) {
    m_list->clear();
    for (const Level& level : m_levels) {
        if (const QString name = toQt(level.name); name.contains(filter, Qt::CaseInsensitive)) {
            auto* item = new QListWidgetItem(name, m_list);
            item->setData(Qt::UserRole, qulonglong{level.id.value});
            if (level.id == current || m_list->count() == 1) {
                m_list->setCurrentItem(item);
            }
        }
    }
}

} // namespace tilestride::ui
