#include "editor/features/playtest/check_view.h"

#include "editor/features/playtest/check_marks.h"
#include "editor/ui/canvas/canvas.h"

namespace mapwright {

CheckView::CheckView(Canvas& canvas, Workspace& workspace, LiveCheck& check)
    : QObject(&canvas), m_canvas(canvas), m_workspace(workspace), m_check(check),
      m_plate(new Plate(canvas, Qt::AlignBottom | Qt::AlignLeft, Tr::tr("Overlay legend"))),
      m_job([this](const Job::Outcome& outcome) { deliver(outcome); })
{
    canvas.addOverlay([this](OverlayPainter& overlay) { paint(overlay); });
    connect(&check, &LiveCheck::reported, this, &CheckView::follow);
    workspace.on(Workspace::View, this, [this] {
        if (m_kind == Insight::Kind::None)
            showTroubleLegend();
    });
}

void CheckView::choose(Insight::Kind kind)
{
    m_kind = kind;
    m_insight.reset();
    follow();
    m_canvas.viewport()->update();
}

void CheckView::follow()
{
    const Report* report = m_check.report();
    if (m_kind == Insight::Kind::None || !report || !report->board) {
        m_job.cancel();
        m_insight.reset();
        showTroubleLegend();
        return;
    }
    if (!m_insight)
        m_plate->present(insightName(m_kind), {{Tr::tr("Checking…")}});
    m_job.start([kind = m_kind, report = m_check.sharedReport()](const Stop& stop) {
        return std::make_shared<const Insight>(Insight::of(kind, *report, stop));
    });
}

void CheckView::deliver(const Job::Outcome& outcome)
{
    m_insight = outcome.result;
    m_plate->present(insightName(m_kind), m_insight ? m_insight->legendRows(m_workspace.legend())
                                                    : QList<Plate::Row>{{outcome.failure}});
    m_canvas.viewport()->update();
}

/// One hatching speaks for itself; the legend is for telling the second from it.
void CheckView::showTroubleLegend()
{
    using enum Report::Trouble;
    const Report* report = m_workspace.view().showsChecks ? m_check.report() : nullptr;
    if (!report || std::ranges::count(report->zoneTroubles, SoftLock) == 0) {
        m_plate->hide();
        return;
    }
    m_plate->present(
        Tr::tr("Problems"),
        {{Tr::tr("Out of reach"), swatchOf(troubleBrushes(OutOfReach))},
         {Tr::tr("No way from here to the exit"), swatchOf(troubleBrushes(SoftLock))}});
}

void CheckView::paint(OverlayPainter& overlay) const
{
    if (m_insight)
        m_insight->paint(overlay);
    else if (m_workspace.view().showsChecks && m_check.report())
        paintChecks(overlay, *m_check.report());
}

} // namespace mapwright
