#pragma once

#include "core/edit/ops/clip_ops.h"
#include "core/edit/workspace.h"

namespace tilestride {

/// Work on the current clip: its selected frames, and the playhead within it. The playhead runs
/// over the frames in the order they are listed.
class ClipEditor {
public:
    explicit ClipEditor(Workspace& workspace);

    Workspace& workspace() const { return m_workspace; }
    /// An empty one if there is none. It holds until the next edit.
    const Clip& clip() const;
    /// The one under the playhead.
    std::optional<std::size_t> currentFrame() const;
    /// What commands work on: the selected frames, or else the current one.
    FrameSet targetFrames() const;

    /// Selects a frame and puts the playhead at its start.
    void goToFrame(std::size_t frame);
    /// Wraps round at the ends.
    void step(int frames);
    /// Stops at the ends.
    void seek(Time time);
    /// Wraps round at the end.
    void advance(Time elapsed);
    void selectRange(std::size_t from, std::size_t to, FrameSet besides = {});

    /// Calls in a row for the same frames make one undo step.
    void setDuration(int milliseconds);
    void appendSelectedTiles();
    void removeSelectedFrames();

    /// Only ever holds frames that the clip has.
    Observable<FrameSet> selectedFrames;

private:
    void editClip(const char* label, const std::function<void(Clip&)>& edit,
                  std::string mergeKey = {});
    void followEdit();

    Workspace& m_workspace;
    Connections m_connections;
};

/// Makes a clip of the selected tiles, makes it current, and puts its tile on the brush.
void animateSelectedTiles(Workspace& workspace);

} // namespace tilestride
