#pragma once

#include "core/analysis/check.h"
#include "core/analysis/structure.h"
#include "editor/features/playtest/side_overlays.h"

namespace mapwright {

class OverlayPainter;

/// An overlay that visualises one analysis of a level, with all the data needed to draw it.
struct AnalysisOverlay {
    enum class Kind {
        None,
        Regions,
        Distance,
        Route,
        ChokePoints,
        DeadEnds,
        Rooms,
        Footholds,
        PointerJumps,
        TightJumps
    };

    /// Computes the overlay. `report` must have a navigation grid. Safe to call on any thread.
    static AnalysisOverlay of(Kind kind, const Report& report, const QList<RouteLine>& lines,
                              const StopToken& stop);

    /// These two leave out the PointerJumps, which depend on the pointer.
    void paint(OverlayPainter& overlay) const;
    QList<CanvasCard::Row> legendRows(const Legend& legend) const;

    Kind kind = Kind::None;
    Report report;
    QList<RouteLine> routeLines;
    Raster<int> distances;
    int farthest = 0;
    /// Choke points or dead ends, in reading order.
    std::vector<QPoint> positions;
    RoomAdjacency graph;
    std::vector<FootholdRun> footholds;
    QList<JumpNeed> jumps;
};

QString overlayName(AnalysisOverlay::Kind kind);

/// Returns true if the overlay means something in a level with these rules.
bool isOffered(AnalysisOverlay::Kind kind, const Movement& movement);

} // namespace mapwright
