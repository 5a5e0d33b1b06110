#include "editor/features/playtest/side_overlays.h"

#include "core/base/tr.h"
#include "editor/features/playtest/check_marks.h"

namespace mapwright {

namespace {

constexpr QRgb reachedColour = 0xff2f6bff;
/// By FootholdRun::Status.
constexpr std::array footholdColours{reachedColour, outOfReachColour, softLockColour};

constexpr QRgb extraJumpColour = 0xffd08cff;

enum Slack { NoCell, OneCell, Ample };
/// By Slack.
constexpr std::array<QRgb, 3> slackColours{0xffff4a3d, 0xffffd23e, 0xffdfe8f0};

/// The patterns tell the states apart without colour.
QList<QBrush> footholdBrushes(FootholdRun::Status status)
{
    if (status == FootholdRun::Reached)
        return {faded(reachedColour, 110)};
    return problemBrushes(status == FootholdRun::Trapped ? Report::AreaStatus::SoftLock
                                                         : Report::AreaStatus::OutOfReach);
}

/// Returns the cells in which the character has its feet at these positions.
QRect feetAt(const NavGrid& grid, const QRect& positions)
{
    return positions.translated(shadedCellOffset(grid));
}

bool isShown(const OverlayPainter& overlay, const QPolygonF& points)
{
    return points.boundingRect().adjusted(-1, -1, 1, 1).intersects(overlay.visibleCells());
}

void paintPolyline(OverlayPainter& overlay, const QPolygonF& points, const QColor& colour)
{
    // Stroking is slow, so a long line is cut down to the pieces that are in view.
    const QRectF visible = overlay.visibleCells();
    QPainterPath path;
    for (qsizetype index = 1; index < points.size(); ++index) {
        const QRectF box = QRectF(points[index - 1], points[index]).normalized();
        if (!box.adjusted(-1, -1, 1, 1).intersects(visible))
            continue;
        if (path.elementCount() == 0 || path.currentPosition() != points[index - 1])
            path.moveTo(points[index - 1]);
        path.lineTo(points[index]);
    }
    overlay.path(path, colour);
}

Slack slackOf(const JumpNeed& jump)
{
    if (jump.isAtLimit())
        return NoCell;
    return jump.share() > 0 && jump.cellsToSpare() == 1 ? OneCell : Ample;
}

QString labelOf(const JumpNeed& jump)
{
    QStringList parts;
    if (jump.shareOfLength() >= jump.shareOfHeight())
        parts << Tr::tr("%1 of %2 across").arg(jump.needed.width()).arg(jump.full.width());
    if (jump.shareOfHeight() >= jump.shareOfLength())
        parts << Tr::tr("%1 of %2 up").arg(jump.needed.height()).arg(jump.full.height());
    return parts.join(", ");
}

QPolygonF arcOf(const RouteLeg& leg, const QList<RouteLine>& lines)
{
    QPolygonF arc;
    const auto first = std::ranges::lower_bound(lines, leg.firstMove, {}, &RouteLine::move);
    for (auto line = first;
         line != lines.end() && line->move <= leg.lastMove && line->levelId == first->levelId;
         ++line) {
        if (line->isInAir)
            arc += line->points;
    }
    return arc;
}

} // namespace

void paintFootholds(OverlayPainter& overlay, const Report& report,
                    const std::vector<FootholdRun>& footholds)
{
    const std::array brushes{footholdBrushes(FootholdRun::Reached),
                             footholdBrushes(FootholdRun::OutOfReach),
                             footholdBrushes(FootholdRun::Trapped)};
    const QRect& visible = overlay.visibleCells();
    const int stride = cellsPerSample(overlay, 1);
    const auto rowOf = [&](const FootholdRun& run) {
        return feetAt(*report.navGrid, run.positions).y();
    };
    for (auto run = std::ranges::lower_bound(footholds, visible.top(), {}, rowOf);
         run != footholds.end() && rowOf(*run) <= visible.bottom(); ++run) {
        const QRect cells = feetAt(*report.navGrid, run->positions);
        if (cells.y() % stride != 0 || !cells.intersects(visible))
            continue;
        if (overlay.cellSize() < 6) {
            overlay.fill(cells, QColor(footholdColours.at(run->status)));
            continue;
        }
        for (const QBrush& brush : brushes.at(run->status))
            overlay.fill(cells, brush);
        overlay.outline(cells, footholdColours.at(run->status));
    }
}

QList<CanvasCard::Row> footholdRows(const Report& report, const std::vector<FootholdRun>& footholds)
{
    if (!report.reachability && !report.isInWorld)
        return {{Tr::tr("Place a start to measure from.")}};
    const auto rowOf = [&](const QString& text, FootholdRun::Status status) {
        return CanvasCard::Row{text.arg(countOf(footholds, status)),
                               swatchOf(footholdBrushes(status))};
    };
    return {rowOf(Tr::tr("Reached: %1"), FootholdRun::Reached),
            rowOf(Tr::tr("Out of reach: %1"), FootholdRun::OutOfReach),
            rowOf(Tr::tr("Trapped, with no way to the exit: %1"), FootholdRun::Trapped)};
}

void paintRouteArcs(OverlayPainter& overlay, const Report& report, const QList<RouteLine>& lines)
{
    for (const QPolygonF& path : pathsIn(lines, report.navGrid->levelId()))
        paintPolyline(overlay, path, arcColour);
    const double arrow = 11 / overlay.cellSize();
    forEachPointAlong(overlay, report, lines, std::max(4.0, 9 * arrow),
                      [&](QPointF at, QPointF direction) {
                          overlay.arrow(at - direction * arrow, at, arcColour);
                      });
}

void paintJumpFan(OverlayPainter& overlay, const NavGrid& grid, const JumpFan& fan)
{
    const auto colourOf = [](const JumpFan::Landing& landing) {
        return QColor(landing.extraMoves == 0 ? arcColour : extraJumpColour);
    };
    for (const JumpFan::Landing& landing : fan.landings)
        overlay.fill(feetAt(grid, QRect(landing.position, QSize(1, 1))),
                     faded(colourOf(landing), 140));
    // An arc to every cell would be a tangle, so only the ends of each row of landings get one.
    const auto goesOn = [&](qsizetype index, int direction) {
        const JumpFan::Landing& landing = fan.landings[index];
        const JumpFan::Landing next = fan.landings.value(index + direction, landing);
        const QPoint beside = landing.position + QPoint(direction, 0);
        return beside == fan.from ||
               (next.position == beside && next.extraMoves == landing.extraMoves);
    };
    for (qsizetype index = 0; index < fan.landings.size(); ++index) {
        const JumpFan::Landing& landing = fan.landings[index];
        if (goesOn(index, -1) && goesOn(index, 1))
            continue;
        paintPolyline(overlay, landing.path, colourOf(landing));
        overlay.dot(landing.path.last(), 3.5, colourOf(landing));
    }
    overlay.outline(grid.bodyAt(fan.from), Qt::white);
}

QList<CanvasCard::Row> jumpFanRows(const std::optional<JumpFan>& fan)
{
    if (!fan)
        return {{Tr::tr("Point at or above a place to stand.")}};
    const auto plain = std::ranges::count(fan->landings, 0, &JumpFan::Landing::extraMoves);
    QList<CanvasCard::Row> rows{
        {Tr::tr("%n place(s) to land", nullptr, int(plain)), swatchOf({QColor(arcColour)})}};
    if (plain < fan->landings.size())
        rows.append(
            {Tr::tr("With a high jump, double jump or dash: %1").arg(fan->landings.size() - plain),
             swatchOf({QColor(extraJumpColour)})});
    return rows;
}

void paintJumpNeeds(OverlayPainter& overlay, const QList<JumpNeed>& jumps,
                    const QList<RouteLine>& lines)
{
    double hardest = 0;
    for (const JumpNeed& jump : jumps) {
        hardest = std::max(hardest, jump.share());
        paintPolyline(overlay, arcOf(jump.leg, lines), slackColours.at(slackOf(jump)));
    }
    QList<JumpNeed> hardestFirst = jumps;
    std::ranges::stable_sort(hardestFirst, std::greater(), &JumpNeed::share);
    // Of labels that would overlap, that of the harder jump is shown.
    QList<QRectF> taken;
    for (const JumpNeed& jump : std::as_const(hardestFirst)) {
        const QPolygonF arc = arcOf(jump.leg, lines);
        if (arc.isEmpty() || !isShown(overlay, arc) || jump.share() == 0 ||
            (slackOf(jump) == Ample && jump.share() < hardest))
            continue;
        const QPointF top = *std::ranges::min_element(arc, {}, &QPointF::y);
        const QString text = labelOf(jump);
        QRectF box(0, 0, 6.5 * double(text.size()), 16);
        box.moveCenter(top * overlay.cellSize());
        if (std::ranges::any_of(taken, [&](const QRectF& other) { return other.intersects(box); }))
            continue;
        taken.append(box);
        overlay.label(top, text, 12, -13);
    }
}

QList<CanvasCard::Row> jumpNeedRows(const QList<JumpNeed>& jumps)
{
    if (jumps.isEmpty())
        return {{Tr::tr("The route has no jump in this level.")}};
    const auto rowOf = [&](const QString& text, Slack slack) {
        return CanvasCard::Row{text.arg(std::ranges::count(jumps, slack, slackOf)),
                               swatchOf({QColor(slackColours.at(slack))})};
    };
    return {rowOf(Tr::tr("No cell to spare: %1"), NoCell),
            rowOf(Tr::tr("One cell to spare: %1"), OneCell),
            rowOf(Tr::tr("Easier, or with a way round: %1"), Ample)};
}

} // namespace mapwright
