#include "editor/features/playtest/check_view.h"

#include "editor/features/playtest/check_marks.h"
#include "editor/ui/canvas/canvas.h"

namespace mapwright {

CheckView::CheckView(Canvas& canvas, Workspace& workspace, LiveCheck& check)
    : QObject(&canvas), m_canvas(canvas), m_workspace(workspace), m_check(check),
      m_card(new CanvasCard(canvas, Qt::AlignBottom | Qt::AlignLeft, Tr::tr("Overlay legend"))),
      m_job([this](const Job::Outcome& outcome) { deliver(outcome); })
{
    canvas.addOverlay([this](OverlayPainter& overlay) { paint(overlay); });
    connect(&check, &LiveCheck::reported, this, &CheckView::follow);
    connect(&canvas, &Canvas::hovered, this, [this](std::optional<QPoint> cell) {
        if (std::exchange(m_pointedAt, cell) != cell)
            followPointer();
    });
    workspace.on(Workspace::Content | Workspace::CurrentLevel, this, [this] {
        if (!isOffered(m_kind, m_workspace.level().rules.movement))
            choose(AnalysisOverlay::Kind::None);
    });
    workspace.on(Workspace::View, this, [this] {
        if (m_kind == AnalysisOverlay::Kind::None)
            showProblemLegend();
    });
}

void CheckView::choose(AnalysisOverlay::Kind kind)
{
    m_kind = kind;
    m_analysis.reset();
    follow();
    m_canvas.viewport()->update();
}

void CheckView::follow()
{
    const Report* report = m_check.report();
    if (m_kind == AnalysisOverlay::Kind::None || !report || !report->navGrid ||
        !isOffered(m_kind, report->navGrid->movement())) {
        m_job.cancel();
        m_analysis.reset();
        showProblemLegend();
        return;
    }
    if (!m_analysis)
        m_card->present(overlayName(m_kind), {{Tr::tr("Checking…")}});
    m_job.start([kind = m_kind, report = m_check.sharedReport(),
                 lines = m_check.routeLines()](const StopToken& stop) {
        return std::make_shared<const AnalysisOverlay>(
            AnalysisOverlay::of(kind, *report, lines, stop));
    });
}

void CheckView::deliver(const Job::Outcome& outcome)
{
    m_analysis = outcome.result;
    if (m_analysis && m_kind == AnalysisOverlay::Kind::PointerJumps) {
        followPointer();
        return;
    }
    m_card->present(overlayName(m_kind), m_analysis ? m_analysis->legendRows(m_workspace.legend())
                                                    : QList<CanvasCard::Row>{{outcome.failure}});
    m_canvas.viewport()->update();
}

void CheckView::followPointer()
{
    if (!m_analysis || m_kind != AnalysisOverlay::Kind::PointerJumps)
        return;
    m_fan = m_pointedAt ? jumpsFrom(*m_analysis->report.navGrid, *m_pointedAt) : std::nullopt;
    m_card->present(overlayName(m_kind), jumpFanRows(m_fan));
    m_canvas.viewport()->update();
}

/// Shows the legend only if there is a soft lock, whose hatching must be distinguished from that of
/// unreachable areas.
void CheckView::showProblemLegend()
{
    using enum Report::AreaStatus;
    const Report* report = m_workspace.view().showsChecks ? m_check.report() : nullptr;
    if (!report || std::ranges::count(report->zoneStatuses, SoftLock) == 0) {
        m_card->hide();
        return;
    }
    m_card->present(Tr::tr("Problems"),
                    {{Tr::tr("Out of reach"), swatchOf(problemBrushes(OutOfReach))},
                     {Tr::tr("No way from here to the exit"), swatchOf(problemBrushes(SoftLock))}});
}

void CheckView::paint(OverlayPainter& overlay) const
{
    if (m_analysis && m_kind == AnalysisOverlay::Kind::PointerJumps && m_fan)
        paintJumpFan(overlay, *m_analysis->report.navGrid, *m_fan);
    else if (m_analysis)
        m_analysis->paint(overlay);
    else if (m_workspace.view().showsChecks && m_check.report())
        paintChecks(overlay, *m_check.report(), m_check.routeLines());
}

} // namespace mapwright
