#include "editor/features/playtest/check_marks.h"

#include "core/analysis/reachability.h"

#include <QtMath>

namespace mapwright {

namespace {

void paintAreaProblems(OverlayPainter& overlay, const Regions& areas,
                       const std::vector<Report::AreaStatus>& statuses, QPoint shift)
{
    using enum Report::AreaStatus;
    if (std::ranges::count(statuses, Fine) == std::ssize(statuses))
        return;
    const std::array brushes{QList<QBrush>(), problemBrushes(OutOfReach), problemBrushes(SoftLock)};
    forEachShownRun(overlay, areas, [&](const QRect& block, int number) {
        for (const QBrush& brush : brushes[int(statuses[number])])
            overlay.fill(block.translated(shift), brush);
    });
}

void paintRouteDots(OverlayPainter& overlay, const Report& report, const QList<RouteLine>& lines)
{
    const int stride = cellsPerSample(overlay, 7);
    const double radius = std::clamp(overlay.cellSize() * 0.17, 2.2, 5.0);
    if (report.navGrid && report.navGrid->isSideView()) {
        // An arc takes more dots than a row of cells, so they are smaller.
        forEachPointAlong(
            overlay, report, lines, std::max(0.5, 7 / overlay.cellSize()),
            [&](QPointF at, QPointF) { overlay.dot(at, std::max(2.2, radius * 0.6), arcColour); });
    } else {
        for (qsizetype step = 1; step + 1 < report.route.size(); step += stride) {
            if (overlay.visibleCells().contains(report.route[step]))
                overlay.dot(middleOfBody(report, report.route[step]), radius, routeColour);
        }
    }
    if (!report.route.isEmpty() && !report.isInWorld && overlay.cellSize() < 16) {
        for (const QPoint end : {report.route.first(), report.route.last()})
            overlay.ring(middleOfBody(report, end), 9,
                         report.navGrid->isSideView() ? arcColour : routeColour);
    }
}

} // namespace

QList<QBrush> problemBrushes(Report::AreaStatus status)
{
    const bool isSoftLock = status == Report::AreaStatus::SoftLock;
    const QColor colour = isSoftLock ? softLockColour : outOfReachColour;
    return {faded(colour, 80),
            QBrush(faded(colour, 230), isSoftLock ? Qt::DiagCrossPattern : Qt::BDiagPattern)};
}

int cellsPerSample(const OverlayPainter& overlay, double pixels)
{
    return qCeil(pixels / overlay.cellSize());
}

void forEachShownRun(const OverlayPainter& overlay, const Regions& areas,
                     const std::function<void(const QRect&, int)>& paint)
{
    const QRect& cells = overlay.visibleCells();
    const int stride = cellsPerSample(overlay, 3);
    const auto snapped = [stride](int x) { return (x + stride - 1) / stride * stride; };
    for (int y = std::max(cells.top(), 0) / stride * stride; y <= cells.bottom(); y += stride) {
        // When zoomed out, runs of the same area that are less than a sample apart are merged.
        Regions::Run block{.region = -1};
        const auto flush = [&] {
            if (block.end > block.left)
                paint(QRect(block.left, y, block.end - block.left, stride), block.region);
        };
        for (const Regions::Run& run : areas.row(y, cells.left(), cells.right())) {
            if (snapped(run.left) == snapped(run.end))
                continue;
            if (run.region != block.region || snapped(run.left) != block.end) {
                flush();
                block = {snapped(run.left), 0, run.region};
            }
            block.end = snapped(run.end);
        }
        flush();
    }
}

QPoint shadedCellOffset(const NavGrid& grid)
{
    const QRect body = grid.bodyAt({});
    return {body.center().x(), grid.isSideView() ? body.bottom() : body.center().y()};
}

QPointF middleOfBody(const Report& report, QPoint position)
{
    return QRectF(report.navGrid->bodyAt(position)).center();
}

void forEachPointAlong(const OverlayPainter& overlay, const Report& report,
                       const QList<RouteLine>& lines, double spacing,
                       const std::function<void(QPointF, QPointF)>& paint)
{
    const QRectF visible = overlay.visibleCells();
    double next = spacing;
    for (const RouteLine& line : lines) {
        if (line.levelId != report.navGrid->levelId())
            continue;
        for (qsizetype index = 1; index < line.points.size(); ++index) {
            const QLineF piece(line.points[index - 1], line.points[index]);
            const double length = piece.length();
            while (next < length) {
                if (const QPointF at = piece.pointAt(next / length); visible.contains(at))
                    paint(at, (piece.p2() - piece.p1()) / length);
                next += spacing;
            }
            next -= length;
        }
    }
}

void paintChecks(OverlayPainter& overlay, const Report& report, const QList<RouteLine>& lines)
{
    paintAreaProblems(overlay, report.regions, report.regionStatuses, {});
    if (report.reachability) {
        paintAreaProblems(overlay, report.reachability->zones(), report.zoneStatuses,
                          shadedCellOffset(*report.navGrid));
    }
    paintRouteDots(overlay, report, lines);
    if (overlay.cellSize() < 6)
        return;
    for (const Problem& problem : report.problems) {
        if (problem.cell && overlay.visibleCells().contains(*problem.cell) && problem.isError() &&
            (!problem.isConsequence || problem.preventsGoal))
            overlay.ring(middleOf(*problem.cell), overlay.cellSize() * 0.7, outOfReachColour);
    }
}

} // namespace mapwright
