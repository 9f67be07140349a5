#pragma once

#include "core/model/project.h"

#include <QFrame>

class QListWidget;

namespace tilestride::ui {

/// A pop-up list of all levels, narrowed by typing. It deletes itself when it closes.
class LevelList : public QFrame {
    Q_OBJECT

public:
    LevelList(Collection<Level> levels, LevelId current, std::function<void(LevelId)> choose,
              QWidget* parent);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void fill(const QString& filter, LevelId current);

    Collection<Level> m_levels;
    QListWidget* m_list;
};

} // namespace tilestride::ui
