#include "editor/features/playtest/analysis_overlay.h"

#include "core/base/tr.h"
#include "core/movement/route_search.h"
#include "editor/features/playtest/check_marks.h"
#include "editor/features/playtest/route_overlay.h"

#include <numeric>

namespace mapwright {

namespace {

/// Distinguishable with any kind of colour vision. The first colour is for the main region.
constexpr std::array<QRgb, 7> areaColours{0xff56b4e9, 0xffe69f00, 0xffcc79a7, 0xfff0e442,
                                          0xff009e73, 0xffd55e00, 0xff8f7bff};
/// From light to dark, so that the order is also visible without colour.
constexpr std::array<QRgb, 8> distanceColours{0xfffff3a0, 0xfffdd05c, 0xfffba14b, 0xffef7156,
                                              0xffcf4a72, 0xff9c3188, 0xff62239a, 0xff2b1a8c};
constexpr QRgb chokeColour = 0xffffd23e;
constexpr QRgb deadEndColour = 0xffff8ad8;
constexpr int areaAlpha = 105;
constexpr int maxLegendRows = 6;

QColor regionColour(const Report& report, int number)
{
    return number == report.mainRegion ? areaColours[0]
                                       : areaColours[1 + number % (areaColours.size() - 1)];
}

int bandWidth(const AnalysisOverlay& analysis)
{
    return analysis.farthest / int(distanceColours.size()) + 1;
}

void paintRegions(OverlayPainter& overlay, const Report& report)
{
    forEachShownRun(overlay, report.regions, [&](const QRect& block, int number) {
        overlay.fill(block, faded(regionColour(report, number), areaAlpha));
    });
    for (int number = 0; number < report.regions.count() && overlay.cellSize() >= 6; ++number) {
        const QPoint anchor = report.regions.all()[number].anchor;
        if (overlay.visibleCells().contains(anchor))
            overlay.label(middleOf(anchor), QString::number(number + 1), 12);
    }
}

void paintDistances(OverlayPainter& overlay, const AnalysisOverlay& analysis)
{
    const QPoint shift = shadedCellOffset(*analysis.report.navGrid);
    const QRect cells = overlay.visibleCells().translated(-shift) & analysis.distances.bounds();
    const int stride = cellsPerSample(overlay, 4);
    const auto bandAt = [&](QPoint at) {
        const int steps = cells.contains(at) ? analysis.distances[at] : -1;
        return steps < 0 ? -1 : steps / bandWidth(analysis);
    };
    for (int y = cells.top(); y <= cells.bottom(); y += stride) {
        for (int left = cells.left(), x = left; left <= cells.right(); left = x) {
            const int band = bandAt({left, y});
            while (x <= cells.right() && bandAt({x, y}) == band)
                x += stride;
            if (band >= 0)
                overlay.fill(QRect(left, y, x - left, stride).translated(shift),
                             faded(distanceColours[band], 150));
        }
    }
    if (overlay.cellSize() < 32)
        return;
    forEachCell(cells, [&](QPoint at) {
        if (analysis.distances[at] >= 0)
            overlay.label(middleOf(at + shift), QString::number(analysis.distances[at]), 10);
    });
}

void paintPositions(OverlayPainter& overlay, const AnalysisOverlay& analysis)
{
    const QRect& cells = overlay.visibleCells();
    const int stride = cellsPerSample(overlay, 6);
    const bool isChoke = analysis.kind == AnalysisOverlay::Kind::ChokePoints;
    Raster<quint8> isDrawn(QRect(cells.topLeft() / stride, cells.bottomRight() / stride));
    for (auto at = std::ranges::lower_bound(analysis.positions, cells.top(), {}, &QPoint::y);
         at != analysis.positions.end() && at->y() <= cells.bottom(); ++at) {
        if (!cells.contains(*at) || std::exchange(isDrawn[*at / stride], 1) != 0)
            continue;
        overlay.dot(middleOfBody(analysis.report, *at),
                    std::max(2.5, overlay.cellSize() * (isChoke ? 0.3 : 0.38)),
                    isChoke ? chokeColour : deadEndColour);
    }
}

void paintRooms(OverlayPainter& overlay, const AnalysisOverlay& analysis)
{
    const RoomAdjacency& graph = analysis.graph;
    forEachShownRun(overlay, graph.rooms, [&](const QRect& block, int number) {
        overlay.fill(block, faded(areaColours[number % areaColours.size()], areaAlpha));
    });
    if (overlay.cellSize() < 2)
        return;
    const auto join = [&](QPoint from, QPoint to, const QColor& colour, Qt::PenStyle style) {
        QPainterPath line(middleOf(from));
        line.lineTo(middleOf(to));
        if (overlay.visibleCells().intersects(QRect::span(from, to)))
            overlay.path(line, colour, style);
    };
    for (const QLine& link : graph.links)
        join(link.p1(), link.p2(), Qt::white, Qt::SolidLine);
    const QList<NavGrid::Teleporter>& teleporters = analysis.report.navGrid->teleporters();
    for (int index = 0; index < teleporters.size(); ++index) {
        const int target = teleporters[index].target;
        if (target >= 0 && (target > index || teleporters[target].target != index))
            join(teleporters[index].cell, teleporters[target].cell, teleportColour, Qt::DashLine);
    }
    for (const QPoint centre : graph.centres) {
        if (overlay.visibleCells().contains(centre))
            overlay.dot(middleOf(centre), 6, Qt::white);
    }
}

QList<CanvasCard::Row> regionRows(const Report& report)
{
    const auto rowOf = [&](int number) {
        return CanvasCard::Row{
            Tr::tr("Region %1: %n cell(s)", nullptr, int(report.regions.all()[number].cellCount))
                .arg(number + 1),
            swatchOf({regionColour(report, number)})};
    };
    std::vector<int> largest(std::min(maxLegendRows, report.regions.count()));
    std::vector<int> numbers(report.regions.count());
    std::iota(numbers.begin(), numbers.end(), 0);
    std::partial_sort_copy(numbers.begin(), numbers.end(), largest.begin(), largest.end(),
                           [&all = report.regions.all()](int a, int b) {
                               return std::pair(all[b].cellCount, a) <
                                      std::pair(all[a].cellCount, b);
                           });
    QList<CanvasCard::Row> rows;
    std::ranges::transform(largest, std::back_inserter(rows), rowOf);
    if (numbers.size() > largest.size())
        rows.append(
            {Tr::tr("%n smaller region(s)", nullptr, int(numbers.size() - largest.size()))});
    if (rows.isEmpty())
        rows.append({Tr::tr("No cell can be walked on.")});
    return rows;
}

QList<CanvasCard::Row> distanceRows(const AnalysisOverlay& analysis)
{
    if (!analysis.report.reachability)
        return {{Tr::tr("Place a start to measure from.")}};
    QList<CanvasCard::Row> rows;
    const int width = bandWidth(analysis);
    for (int minimum = 0; minimum <= analysis.farthest; minimum += width) {
        const int maximum = std::min(minimum + width - 1, analysis.farthest);
        rows.append({maximum == minimum ? QString::number(minimum)
                                        : QString("%1–%2").arg(minimum).arg(maximum),
                     swatchOf({QColor(distanceColours[minimum / width])})});
    }
    return rows;
}

} // namespace

AnalysisOverlay AnalysisOverlay::of(Kind kind, const Report& report, const QList<RouteLine>& lines,
                                    const StopToken& stop)
{
    AnalysisOverlay analysis{kind, report, lines};
    const NavGrid& navGrid = *report.navGrid;
    if (kind == Kind::Distance) {
        analysis.distances =
            walkingDistances(*report.navWorld, report.navWorld->partOf(navGrid.levelId()), stop);
        analysis.farthest = std::ranges::max(analysis.distances.values());
    } else if (kind == Kind::ChokePoints) {
        analysis.positions = chokePoints(navGrid, stop);
    } else if (kind == Kind::DeadEnds) {
        analysis.positions = deadEnds(navGrid, stop);
    } else if (kind == Kind::Rooms) {
        analysis.graph = roomGraph(navGrid, stop);
    } else if (kind == Kind::Footholds) {
        analysis.footholds = footholdsOf(report, stop);
    } else if (kind == Kind::TightJumps && !report.moves.isEmpty()) {
        const NavWorld& world = *report.navWorld;
        analysis.jumps =
            jumpNeedsOf(world, world.partOf(navGrid.levelId()), legsOf(world, report.moves), stop);
    }
    return analysis;
}

void AnalysisOverlay::paint(OverlayPainter& overlay) const
{
    switch (kind) {
    case Kind::Regions:
        return paintRegions(overlay, report);
    case Kind::Distance:
        return paintDistances(overlay, *this);
    case Kind::Route:
        return paintRouteLine(overlay, report, routeLines);
    case Kind::Footholds:
        return paintFootholds(overlay, report, footholds);
    case Kind::PointerJumps:
        return;
    case Kind::TightJumps:
        return paintJumpNeeds(overlay, jumps, routeLines);
    case Kind::Rooms:
        return paintRooms(overlay, *this);
    default:
        return paintPositions(overlay, *this);
    }
}

QList<CanvasCard::Row> AnalysisOverlay::legendRows(const Legend& legend) const
{
    switch (kind) {
    case Kind::Regions:
        return regionRows(report);
    case Kind::Distance:
        return distanceRows(*this);
    case Kind::Route:
        return routeRows(legend, report);
    case Kind::Footholds:
        return footholdRows(report, footholds);
    case Kind::PointerJumps:
        return {};
    case Kind::TightJumps:
        return report.route.isEmpty() ? routeRows(legend, report) : jumpNeedRows(jumps);
    case Kind::ChokePoints:
        return {{Tr::tr("%n cell(s) would split their region if blocked", nullptr,
                        int(positions.size())),
                 swatchOf({QColor(chokeColour)})}};
    case Kind::DeadEnds:
        return {{Tr::tr("%n cell(s) with only one way out", nullptr, int(positions.size())),
                 swatchOf({QColor(deadEndColour)})}};
    default:
        QList<CanvasCard::Row> rows{{Tr::tr("%n room(s)", nullptr, int(graph.rooms.count())),
                                     swatchOf({QColor(areaColours[0])})},
                                    {Tr::tr("Joined by a passage"), swatchOf({Qt::white})}};
        if (!report.navGrid->teleporters().isEmpty())
            rows.append({Tr::tr("Teleporter's jump (dashed)"), swatchOf({QColor(teleportColour)})});
        return rows;
    }
}

QString overlayName(AnalysisOverlay::Kind kind)
{
    return QStringList{QString(),
                       Tr::tr("Regions"),
                       Tr::tr("Steps from the start"),
                       Tr::tr("Route and key order"),
                       Tr::tr("Choke points"),
                       Tr::tr("Dead ends"),
                       Tr::tr("Room graph"),
                       Tr::tr("Places to stand"),
                       Tr::tr("Jumps from the pointer"),
                       Tr::tr("Tightest jumps")}
        .at(int(kind));
}

bool isOffered(AnalysisOverlay::Kind kind, const Movement& movement)
{
    using enum AnalysisOverlay::Kind;
    return kind == None || kind == Distance || kind == Route ||
           movement.isSideView() == (kind >= Footholds);
}

} // namespace mapwright
