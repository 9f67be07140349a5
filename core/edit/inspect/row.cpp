#include "core/edit/inspect/row.h"

#include "core/edit/ops/property_ops.h"

namespace tilestride {

double NumberRange::fitted(double number) const {
    return std::clamp(whole ? std::round(number) : number, least, most);
}

void setRowValue(Project& project, const Row& row, Value value) {
    if (!row.change || !row.value || !haveSameType(value, *row.value) ||
        !std::isfinite(value.number().value_or(0))) {
        return;
    }
    if (auto* whole = value.as<std::int64_t>()) {
        *whole = static_cast<std::int64_t>(row.range.fitted(static_cast<double>(*whole)));
    } else if (auto* number = value.as<double>()) {
        *number = row.range.fitted(*number);
    } else if (auto* vector = value.as<Vec2>()) {
        *vector = {row.range.fitted(vector->x), row.range.fitted(vector->y)};
    }
    row.change(project, [&value](Value& own) { own = value; });
}

void setRowAxis(Project& project, const Row& row, std::size_t axis, double number) {
    if (!row.change || !std::isfinite(number)) {
        return;
    }
    row.change(project, [&](Value& own) {
        if (auto* vector = own.as<Vec2>()) {
            (axis == 0 ? vector->x : vector->y) = row.range.fitted(number);
        }
    });
}

} // namespace tilestride
