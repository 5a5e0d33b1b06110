#pragma once

#include "editor/document/live_check.h"
#include "editor/features/playtest/insight.h"

namespace mapwright {

class Canvas;

/// What the canvas shows of the checks: the problems and the route, or one Insight, with a legend.
/// An insight is worked out only while it is chosen, off the GUI thread.
class CheckView : public QObject {
    Q_OBJECT

public:
    CheckView(Canvas& canvas, Workspace& workspace, LiveCheck& check);

    Insight::Kind kind() const { return m_kind; }
    void choose(Insight::Kind kind);

private:
    using Job = BackgroundJob<std::shared_ptr<const Insight>>;

    void follow();
    void deliver(const Job::Outcome& outcome);
    void showTroubleLegend();
    void paint(OverlayPainter& overlay) const;

    Canvas& m_canvas;
    Workspace& m_workspace;
    LiveCheck& m_check;
    Plate* m_plate;
    Insight::Kind m_kind = Insight::Kind::None;
    Job m_job;
    std::shared_ptr<const Insight> m_insight;
};

} // namespace mapwright
