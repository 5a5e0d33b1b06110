#pragma once

#include <QMap>
#include <QPoint>
#include <QString>

#include <optional>

namespace mapwright {

/// How the character gets about a level. The checks, repair and walk mode all go by it.
struct Movement {
    /// Eight neighbours, not four.
    bool diagonal = false;
    /// A diagonal step needs no room on the two cells beside it.
    bool cutsCorners = false;
    /// The character is a square of this many cells.
    int width = 1;
    /// A cut-off area of fewer cells is no problem.
    int smallestPocket = 1;
    /// What a step onto a terrain costs, by its key. Any other costs 1.
    QMap<QString, int> costs;

    bool operator==(const Movement&) const = default;
};

} // namespace mapwright
