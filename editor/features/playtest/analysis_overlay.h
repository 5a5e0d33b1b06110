#pragma once

#include "core/analysis/check.h"
#include "core/analysis/structure.h"
#include "editor/features/playtest/canvas_card.h"

namespace mapwright {

class OverlayPainter;

/// An overlay that visualises one analysis of a level, with all the data needed to draw it.
struct AnalysisOverlay {
    enum class Kind { None, Regions, Distance, Route, ChokePoints, DeadEnds, Rooms };

    /// Computes the overlay. `report` must have a navigation grid. Safe to call on any thread.
    static AnalysisOverlay of(Kind kind, const Report& report, const StopToken& stop);

    void paint(OverlayPainter& overlay) const;
    QList<CanvasCard::Row> legendRows(const Legend& legend) const;

    Kind kind = Kind::None;
    Report report;
    Raster<int> distances;
    int farthest = 0;
    /// Choke points or dead ends, in reading order.
    std::vector<QPoint> positions;
    RoomAdjacency graph;
};

QString overlayName(AnalysisOverlay::Kind kind);

} // namespace mapwright
