#pragma once

#include "core/analysis/regions.h"
#include "core/model/legend.h"
#include "core/model/level.h"

namespace mapwright {

struct Problem {
    enum class Severity { Warning, Error };

    /// A stable word for scripts, such as `cut_off_region`.
    QString kind;
    Severity severity = Severity::Error;
    QString message;
    /// Unset if it concerns the whole level.
    std::optional<QPoint> cell;

    bool operator==(const Problem&) const = default;
};

/// Whether a level can be played, and why not.
struct MAPWRIGHT_EXPORT Report {
    /// With every door taken as open.
    Regions regions;
    /// The start's region, or with no start the largest; the others are cut off. -1 if none.
    int mainRegion = -1;
    qint64 walkableCells = 0;
    /// A shortest way from the start to an exit, keys fetched as needed; empty if there is none.
    QList<QPoint> route;
    /// Errors first.
    QList<Problem> problems;

    qsizetype errorCount() const;
    bool isOk() const { return errorCount() == 0; }
};

/// Why the level cannot be checked, as an error of the kind `unsupported_orientation` or
/// `needs_blocking`; unset if it can.
MAPWRIGHT_EXPORT std::optional<Problem> obstacleToChecks(const Level& level);

/// Safe on any thread. If there is an obstacleToChecks(), the report holds nothing but that.
MAPWRIGHT_EXPORT Report checkLevel(const Legend& legend, const Level& level);

/// 1 where a cell can be walked on, else 0. Terrain decides where there is some. A cell without
/// is open only if the level has a Blocking and a tile layer has a tile there, or every tile layer
/// blocks. The Blocking then closes cells of either sort. Hidden layers count.
MAPWRIGHT_EXPORT Raster<quint8> walkableCells(const Legend& legend, const Level& level);

} // namespace mapwright
