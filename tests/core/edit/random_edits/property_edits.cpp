#include "core/edit/inspect/entity_rows.h"
#include "core/edit/inspect/level_rows.h"
#include "core/edit/inspect/type_rows.h"
#include "core/edit/ops/entity_ops.h"
#include "core/edit/ops/type_ops.h"
#include "tests/core/edit/random_edits/random_edit.h"

namespace tilestride::test {
namespace {

/// Makes one of the edits that one of the rows allows, at any depth.
void editAnyRow(const RandomDraft& draft, const std::vector<Row>& rows) {
    if (rows.empty()) {
        return;
    }
    const Row& row = draft.dice.pick(rows);
    const std::string name = "name " + std::to_string(draft.dice.between(1, 4));
    const Value blank = draft.dice.pick(propertyTypes(draft.project)).blank;
    if (!row.children.empty() && draft.dice.oneIn(2)) {
        editAnyRow(draft, row.children);
    } else if (row.addNamed) {
        row.addNamed(draft.project, name, blank);
    } else if (!row.offers.empty()) {
        draft.dice.pick(row.offers).add(draft.project);
    } else if (row.rename && draft.dice.oneIn(3)) {
        row.rename(draft.project, name);
    } else if (row.retype && draft.dice.oneIn(2)) {
        row.retype(draft.project, blank);
    } else if (const Edit edit = draft.dice.pick(std::array{row.add, row.remove, row.revert})) {
        edit(draft.project);
    } else {
        setRowValue(draft.project, row, blank);
    }
}

const bool propertyEditsRegistered = registerRandomEdits({
    {"inspect entities",
     [](const RandomDraft& draft) {
         Level& level = draft.anyLevel();
         std::vector<EntityId> entities = draft.someEntities(level);
         if (entities.empty()) {
             entities.push_back(draft.ids.next<EntityId>());
             addEntity(level, draft.ids.next<LayerId>(), {.id = entities.front()});
         }
         editAnyRow(draft, entityRows(draft.project, {{level.id, entities}}));
     }},
    {"inspect level",
     [](const RandomDraft& draft) {
         editAnyRow(draft, levelRows(draft.project, draft.anyLevel()));
     }},
    {"add type",
     [](const RandomDraft& draft) {
         (draft.dice.oneIn(2) ? addEnumType : addClassType)(draft.project, "Type");
     }},
    {"edit type", [](const RandomDraft& draft) { editAnyRow(draft, typeRows(draft.project)); }},
});

} // namespace
} // namespace tilestride::test
