#pragma once

#include "editor/document/live_check.h"
#include "editor/features/playtest/analysis_overlay.h"

namespace mapwright {

class Canvas;

/// Shows the check results on the canvas: the problems and the route, or one AnalysisOverlay, with
/// a legend. An AnalysisOverlay is computed only while it is selected, off the GUI thread.
class CheckView : public QObject {
    Q_OBJECT

public:
    CheckView(Canvas& canvas, Workspace& workspace, LiveCheck& check);

    AnalysisOverlay::Kind kind() const { return m_kind; }
    void choose(AnalysisOverlay::Kind kind);

private:
    using Job = BackgroundJob<std::shared_ptr<const AnalysisOverlay>>;

    void follow();
    void deliver(const Job::Outcome& outcome);
    void followPointer();
    void showProblemLegend();
    void paint(OverlayPainter& overlay) const;

    Canvas& m_canvas;
    Workspace& m_workspace;
    LiveCheck& m_check;
    CanvasCard* m_card;
    AnalysisOverlay::Kind m_kind = AnalysisOverlay::Kind::None;
    Job m_job;
    std::shared_ptr<const AnalysisOverlay> m_analysis;
    /// The cell that the pointer was last on, and the jumps from there.
    std::optional<QPoint> m_pointedAt;
    std::optional<JumpFan> m_fan;
};

} // namespace mapwright
