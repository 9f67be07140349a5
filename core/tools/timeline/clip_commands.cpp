#include "core/tools/timeline/clip_commands.h"

#include "core/base/text.h"
#include "core/edit/inspect/subject_rows.h"
#include "core/edit/ops/clip_ops.h"
#include "core/tools/atlas/atlas_select_tool.h"

namespace tilestride {

void animateSelectedTiles(Workspace& workspace) {
    const auto id = workspace.document.ids().next<ClipId>();
    TileRef first;
    workspace.document.edit(translatable("Make Clip"), [&](Project& draft) {
        first = addClipFromTiles(draft, id, *workspace.sheet, *workspace.selectedTiles);
    });
    if (first) {
        workspace.clip.set(id);
        selectSheetTiles(workspace, Region(Rect::at(first.key, {1, 1})));
    }
}

void animateBlocks(Workspace& workspace, const std::vector<Frame>& blocks) {
    ClipId first;
    workspace.document.edit(translatable("Animate Block"), [&](Project& draft) {
        first = animateBlock(draft, blocks, workspace.document.ids());
    });
    if (first) {
        workspace.clip.set(first);
        selectSheetTiles(workspace, Region(blocks.front().area));
    }
}

void addCurrentClip(Workspace& workspace, const char* label, Clip clip) {
    clip.id = workspace.document.ids().next<ClipId>();
    workspace.document.edit(label, [&](Project& draft) { addClip(draft, clip); });
    workspace.clip.set(clip.id);
}

std::vector<Frame> framesOfSelectedTiles(const Workspace& workspace, Size block, int milliseconds) {
    const Tilesheet* sheet = workspace.currentSheet();
    return sheet ? framesOfTiles(*sheet, *workspace.selectedTiles, block, milliseconds)
                 : std::vector<Frame>{};
}

bool canAssignClip(const Workspace& workspace) {
    return !workspace.selectedEntities->empty() || !workspace.selectedTiles->empty() ||
           shownSubject(workspace) == Subject::Prefab;
}

void assignClip(Workspace& workspace, ClipId clip) {
    const bool toTiles =
        workspace.selectedEntities->empty() ||
        (*workspace.subject == Subject::Tiles && !workspace.selectedTiles->empty());
    const char* label = clip ? translatable("Assign Clip") : translatable("Take Clip Off");
    workspace.document.edit(label, [&](Project& draft) {
        if (shownSubject(workspace) == Subject::Prefab) {
            setClipOfPrefab(draft, *workspace.prefab, clip);
        } else if (toTiles) {
            setClipOfTiles(draft, *workspace.sheet, *workspace.selectedTiles, clip);
        } else {
            setClipOfEntities(draft, *workspace.level, *workspace.selectedEntities, clip);
        }
    });
}

ClipMode modeOf(const Clip& clip) {
    switch (clip.direction) {
    case PlayDirection::Forward:
        break;
    case PlayDirection::Reverse:
        return ClipMode::Reverse;
    case PlayDirection::PingPong:
        return ClipMode::PingPong;
    case PlayDirection::PingPongReverse:
        return ClipMode::PingPongReverse;
    }
    return clip.repeat == 1 ? ClipMode::Once : ClipMode::Loop;
}

void setMode(Clip& clip, ClipMode mode) {
    if (mode == modeOf(clip)) {
        return;
    }
    clip.direction = mode == ClipMode::Reverse           ? PlayDirection::Reverse
                     : mode == ClipMode::PingPong        ? PlayDirection::PingPong
                     : mode == ClipMode::PingPongReverse ? PlayDirection::PingPongReverse
                                                         : PlayDirection::Forward;
    if (mode == ClipMode::Once) {
        clip.repeat = 1;
    } else if (clip.repeat == 1) {
        clip.repeat = 0;
    }
}

} // namespace tilestride
