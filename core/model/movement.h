#pragma once

#include <QMap>
#include <QPoint>
#include <QString>

#include <optional>

namespace mapwright {

/// The character's movement rules, used by the checks, repair and walk mode.
struct Movement {
    /// If true, the character moves to eight neighbours instead of four.
    bool diagonal = false;
    /// If true, a diagonal step is allowed even if the two cells next to it are blocked.
    bool cutsCorners = false;
    /// The side of the character's square, in cells.
    int width = 1;
    /// The minimum number of cells for a cut-off area to be reported as a problem.
    int minPocketCells = 1;
    /// The cost of a step onto each terrain, by terrain key. Terrains that are not listed cost 1.
    QMap<QString, int> costs;

    bool operator==(const Movement&) const = default;
};

} // namespace mapwright
