#pragma once

#include "core/solve/problems/problem.h"
#include "ui/kit/context/editor_context.h"

#include <QObject>

namespace tilestride::ui {

/// Takes the editor to a problem's place, and rings it on the canvas until the next edit.
class PlaceMarker : public QObject {
public:
    PlaceMarker(EditorContext& context, QObject* parent);

    void goTo(const ProblemPlace& place);

private:
    EditorContext& m_context;
    LevelId m_level;
    std::optional<RectF> m_area;
};

} // namespace tilestride::ui
