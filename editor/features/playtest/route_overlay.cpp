#include "editor/features/playtest/route_overlay.h"

#include "core/base/tr.h"
#include "editor/features/playtest/check_marks.h"

namespace mapwright {

namespace {

/// Draws the route from the position `first` to that before `end`.
void paintRouteSteps(OverlayPainter& overlay, const Report& report, qsizetype first, qsizetype end)
{
    const QList<QPoint>& route = report.route;
    const auto pointAt = [&](qsizetype index) { return middleOfBody(report, route[index]); };
    const int stride = cellsPerSample(overlay, 4);
    const int arrowStride = stride * std::max(3, cellsPerSample(overlay, 70) / stride);
    QPainterPath line;
    for (qsizetype from = first; from + 1 < end; from += stride) {
        const qsizetype to = std::min(from + stride, end - 1);
        if (!overlay.visibleCells().intersects(QRect::span(route[from], route[to])))
            continue;
        if (line.isEmpty() || line.currentPosition() != pointAt(from))
            line.moveTo(pointAt(from));
        line.lineTo(pointAt(to));
    }
    overlay.path(line, routeColour);
    for (qsizetype to = first + arrowStride; to < end; to += arrowStride) {
        if (overlay.visibleCells().contains(route[to]))
            overlay.arrow(pointAt(to - std::min(cellsPerSample(overlay, 14), arrowStride)),
                          pointAt(to), routeColour);
    }
}

} // namespace

void paintRouteLine(OverlayPainter& overlay, const Report& report, const QList<RouteLine>& lines)
{
    const auto pointAt = [&](qsizetype index) { return middleOfBody(report, report.route[index]); };
    if (report.navGrid->isSideView()) {
        paintRouteArcs(overlay, report, lines);
    } else {
        // Draw the route in sections, each ending at a teleporter or where it leaves the level.
        QList<qsizetype> ends = report.landings + report.entries + QList{report.route.size()};
        std::ranges::sort(ends);
        for (qsizetype first = 0; const qsizetype end : std::as_const(ends))
            paintRouteSteps(overlay, report, std::exchange(first, end), end);
    }
    for (const qsizetype landing : report.landings) {
        QPainterPath jump(pointAt(landing - 1));
        jump.lineTo(pointAt(landing));
        overlay.path(jump, teleportColour, Qt::DashLine);
    }
    for (int number = 0; const qsizetype index : report.pickups) {
        const double radius = std::max(9.0, overlay.cellSize() * 0.7);
        overlay.ring(pointAt(index), radius, Qt::white);
        overlay.label(pointAt(index), QString::number(++number), 15, -radius - 10);
    }
}

QList<CanvasCard::Row> routeRows(const Legend& legend, const Report& report)
{
    if (!report.reachesExit)
        return {{Tr::tr("There is no route from start to exit.")}};
    if (report.route.isEmpty())
        return {{report.isRouted ? Tr::tr("The route to the exit does not pass through this level.")
                                 : Tr::tr("Checking…")}};
    QString length = Tr::tr("One route to the exit. A shorter one may exist.");
    if (report.isInWorld && report.pathLength)
        length = Tr::tr("%n step(s) through the whole world", nullptr, int(*report.pathLength));
    else if (report.navGrid->isSideView() && report.pathLength)
        length = Tr::tr("%n step(s)", nullptr, int(*report.pathLength));
    else if (const qsizetype steps = report.route.size() - 1 - report.landings.size();
             report.pathCost)
        length =
            report.pathCost == steps
                ? Tr::tr("%n step(s)", nullptr, int(steps))
                : Tr::tr("%n step(s), at a cost of %1", nullptr, int(steps)).arg(*report.pathCost);
    const QColor colour = report.navGrid->isSideView() ? arcColour : routeColour;
    QList<CanvasCard::Row> rows{{length, swatchOf({colour})}};
    if (!report.landings.isEmpty())
        rows.append({Tr::tr("Teleporter's jump (dashed)"), swatchOf({QColor(teleportColour)})});
    constexpr qsizetype maxListed = 12;
    for (int number = 1; const qsizetype index : report.pickups.mid(0, maxListed)) {
        for (const int site : report.navGrid->triggersAt(report.route[index]).sites) {
            if (const EntityType* type =
                    legend.entityType(report.navGrid->entityOfSite(site)->type))
                rows.append({QString("%1. %2").arg(number).arg(displayName(type->name)),
                             swatchOf({type->colour})});
        }
        ++number;
    }
    if (report.pickups.size() > maxListed)
        rows.append(
            {Tr::tr("%n more, not listed", nullptr, int(report.pickups.size() - maxListed))});
    return rows;
}

} // namespace mapwright
