#pragma once

#include "core/analysis/check.h"
#include "core/analysis/structure.h"
#include "editor/features/playtest/canvas_card.h"

namespace mapwright {

class OverlayPainter;

/// One overlay that explains a level, with all that it needs to be drawn.
struct AnalysisOverlay {
    enum class Kind { None, Regions, Distance, Route, ChokePoints, DeadEnds, Rooms };

    /// `report` has a board. Safe on any thread.
    static AnalysisOverlay of(Kind kind, const Report& report, const StopToken& stop);

    void paint(OverlayPainter& overlay) const;
    QList<CanvasCard::Row> legendRows(const Legend& legend) const;

    Kind kind = Kind::None;
    Report report;
    Raster<int> distances;
    int farthest = 0;
    /// Choke points or dead ends, in reading order.
    std::vector<QPoint> positions;
    RoomGraph graph;
};

QString overlayName(AnalysisOverlay::Kind kind);

} // namespace mapwright
