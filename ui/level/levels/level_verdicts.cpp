#include "ui/level/levels/level_verdicts.h"

namespace tilestride::ui {

const CourseResult* LevelVerdicts::find(LevelId level) const {
    const auto found = m_results.find(level);
    return found != m_results.end() ? found->second.get() : nullptr;
}

void LevelVerdicts::set(LevelId level, std::shared_ptr<const CourseResult> result) {
    if (result.get() == find(level)) {
        return;
    }
    if (result) {
        m_results[level] = std::move(result);
    } else {
        m_results.erase(level);
    }
    emit changed(level);
}

} // namespace tilestride::ui
