#include "ui/timeline/timeline_panel.h"

#include "core/base/limits.h"
#include "ui/canvas/level_canvas.h"
#include "ui/context/action_table.h"
#include "ui/context/collection_chooser.h"
#include "ui/context/panel_parts.h"
#include "ui/timeline/clip_preview.h"
#include "ui/timeline/timeline_actions.h"
#include "ui/timeline/timeline_view.h"

#include <QAction>
#include <QApplication>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>
#include <QToolBar>

namespace tilestride::ui {

TimelinePanel::TimelinePanel(EditorContext& context)
    : m_context(context),
      m_editor(context.workspace),
      m_transport(m_editor),
      m_view(new TimelineView(m_editor, context.images)),
      m_duration(new QSpinBox),
      m_position(makeHint({})) {
    addClipActions(context, m_editor, m_view);
    addTransportActions(context, m_editor, m_transport, m_view);

    m_duration->setObjectName("frame.duration");
    m_duration->setAccessibleName(tr("Frame duration"));
    m_duration->setToolTip(tr("How long each selected frame is shown"));
    m_duration->setRange(0, limits::milliseconds);
    m_duration->setSingleStep(10);
    m_duration->setSuffix(tr(" ms"));
    m_duration->setKeyboardTracking(false);
    connect(m_duration, &QSpinBox::valueChanged, this,
            [this](int milliseconds) { m_editor.setDuration(milliseconds); });
    // For frames that differ, the number already shown is news too, once it has been typed.
    auto* typed = m_duration->findChild<QLineEdit*>();
    connect(m_duration, &QSpinBox::editingFinished, this, [this] {
        if (std::exchange(m_durationTyped, false)) {
            m_editor.setDuration(m_duration->value());
        }
    });
    connect(typed, &QLineEdit::textEdited, this, [this] {
        m_durationTyped = true;
        m_transport.setPlaying(false);
    });
    m_position->setObjectName("timeline.position");
    m_position->setWordWrap(false);
    m_position->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_position->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_position->setContentsMargins(0, 0, 8, 0);

    auto* top = new QHBoxLayout;
    top->addWidget(makeBar());
    top->addWidget(m_position, 1);
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(top, 0, 0, 1, 2);
    layout->addWidget(new ClipPreview(m_editor, context.images), 1, 0);
    layout->addWidget(m_view, 1, 1);
    layout->setRowStretch(1, 1);

    const Workspace& workspace = context.workspace;
    const auto follow = [this] {
        showDuration();
        showPosition();
    };
    listen(workspace.document.changed, this, follow);
    listen(workspace.playhead.changed, this, follow);
    listen(m_editor.selectedFrames.changed, this, follow);
    listen(workspace.clip.changed, this, [this, follow] {
        m_transport.setPlaying(false);
        follow();
    });
    follow();
    connect(&m_transport, &ClipTransport::playingChanged, this, &TimelinePanel::shareThePlayhead);
    connect(qApp, &QApplication::focusChanged, this, &TimelinePanel::shareThePlayhead);
}

void TimelinePanel::hideEvent(QHideEvent* /*event*/) {
    m_transport.setPlaying(false);
}

QToolBar* TimelinePanel::makeBar() {
    Workspace& workspace = m_context.workspace;
    QComboBox* chooser = makeCollectionChooser(workspace, &Project::clips, workspace.clip);
    chooser->setObjectName("clip.chooser");
    chooser->setAccessibleName(tr("Clip"));
    chooser->setMinimumContentsLength(12);

    QList<QAction*> actions;
    for (const char* id : {"clip.rename", "clip.delete", "", "timeline.first", "timeline.previous",
                           "timeline.play", "timeline.next", "timeline.last", "", "frame.add"}) {
        actions << (*id != 0 ? m_context.actions.find(id) : nullptr);
    }
    QToolBar* bar = makePanelBar(actions);
    bar->insertWidget(actions.constFirst(), chooser);
    bar->addWidget(m_duration);
    return bar;
}

void TimelinePanel::showDuration() {
    const FrameSet frames = m_editor.targetFrames();
    const auto& all = m_editor.clip().frames;
    const bool known = !frames.empty() && *frames.begin() < all.size();
    const int milliseconds = known ? all[*frames.begin()].milliseconds : 0;
    m_duration->setEnabled(known);
    if (milliseconds != m_duration->value()) {
        const QSignalBlocker quiet(m_duration);
        m_duration->setValue(milliseconds);
    }
}

void TimelinePanel::showPosition() {
    const auto whole = [](Time time) { return time / std::chrono::milliseconds(1); };
    const auto frame = m_editor.currentFrame();
    m_position->setText(frame ? tr("Frame %1 of %2, at %3 of %4 ms")
                                    .arg(*frame + 1)
                                    .arg(m_editor.clip().frames.size())
                                    .arg(whole(*m_context.workspace.playhead))
                                    .arg(whole(frameStarts(m_editor.clip()).back()))
                              : QString());
}

void TimelinePanel::shareThePlayhead() {
    const bool follows = m_transport.isPlaying() || isAncestorOf(QApplication::focusWidget());
    if (std::exchange(m_levelFollows, follows) != follows) {
        m_context.canvas.setFollowsPlayhead(follows);
    }
}

} // namespace tilestride::ui
