#include "core/edit/ops/collision_ops.h"
#include "core/edit/ops/image_ops.h"
#include "core/edit/ops/sheet_ops.h"
#include "core/edit/ops/sheet_removal.h"
#include "tests/core/edit/random_edits/random_edit.h"

namespace tilestride::test {
namespace {

auto onAnySheet(void (*edit)(const RandomDraft&, Tilesheet&)) {
    return [edit](const RandomDraft& draft) {
        if (auto& sheets = draft.project.sheets; !sheets.empty()) {
            edit(draft, *sheets.edit(draft.dice.pick(sheets).id));
        }
    };
}

ImageRef anyLooseImage(Dice& dice) {
    return {"/art/" + std::to_string(dice.between(0, 99)) + ".png", {24, 40}};
}

Region someSheetTiles(Dice& dice) {
    return Region(Rect::spanning({}, dice.pointIn({0, 0, 3, 3})));
}

const bool sheetEditsRegistered = registerRandomEdits({
    {"add collection",
     [](const RandomDraft& draft) {
         addCollection(draft.project, draft.ids.next<SheetId>(), {anyLooseImage(draft.dice)});
     }},
    {"add loose tiles", onAnySheet([](const RandomDraft& draft, Tilesheet& sheet) {
         addLooseTiles(sheet, {anyLooseImage(draft.dice)});
     })},
    {"remove loose tiles", onAnySheet([](const RandomDraft& draft, Tilesheet& sheet) {
         removeLooseTiles(draft.project, sheet.id, someSheetTiles(draft.dice));
     })},
    {"remove sheet",
     [](const RandomDraft& draft) {
         // The first stays, for the edits that paint with it.
         if (const auto& sheets = draft.project.sheets; sheets.size() > 1) {
             removeSheet(draft.project, sheets[sheets.size() - 1].id);
         }
     }},
    {"rename sheet", onAnySheet([](const RandomDraft& draft, Tilesheet& sheet) {
         renameSheet(draft.project, sheet.id, std::to_string(draft.dice.between(0, 9)));
     })},
    {"reslice atlas", onAnySheet([](const RandomDraft& draft, Tilesheet& sheet) {
         resliceAtlas(sheet, {{8 * draft.dice.between(1, 2), 16}});
     })},
    {"collision preset", onAnySheet([](const RandomDraft& draft, Tilesheet& sheet) {
         const auto preset = static_cast<CollisionPreset>(draft.dice.between(0, 9));
         applyCollisionPreset(sheet, someSheetTiles(draft.dice), preset);
     })},
    {"draw collision", onAnySheet([](const RandomDraft& draft, Tilesheet& sheet) {
         const RectF box = toRectF(draft.dice.rectIn({0, 0, 16, 16}));
         setCollision(sheet, someSheetTiles(draft.dice),
                      {CollisionShape::rectangle(CollisionKind::Hazard, box)}, {16, 16});
     })},
    {"relink image",
     [](const RandomDraft& draft) {
         if (const ImagePaths paths = imagePathsOf(draft.project); !paths.empty()) {
             relinkImages(draft.project,
                          {{draft.dice.pick(paths), anyLooseImage(draft.dice).path}});
         }
     }},
});

} // namespace
} // namespace tilestride::test
