#pragma once

#include "core/model/ids.h"
#include "core/solve/platformer/course_solver.h"

#include <QObject>

#include <map>
#include <memory>

namespace tilestride::ui {

/// What the background search has found out about each level as it is now. An edit takes a level's
/// verdict away at once, so none is ever stale.
class LevelVerdicts : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// Null while the level waits for its search, if it cannot be played, or if checking is off.
    /// A puzzle has no `closest`. It holds until the next `changed`.
    const CourseResult* find(LevelId level) const;
    /// Null takes the verdict away.
    void set(LevelId level, std::shared_ptr<const CourseResult> result);

signals:
    void changed(tilestride::LevelId level);

private:
    std::map<LevelId, std::shared_ptr<const CourseResult>> m_results;
};

} // namespace tilestride::ui
