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

    /// Whether cells that touch only at a corner are connected.
    bool joinsCorners() const { return diagonal && cutsCorners; }
    bool operator==(const Movement&) const = default;
};

/// What a level must achieve to pass its checks.
enum class Goal {
    /// Connected if the level has a recipe that places no exit, and has none. Else Exit.
    Automatic,
    /// A start, a proven route to an exit, and no error.
    Exit,
    /// Some floor, and no error.
    Connected,
};

/// The designer's word that a problem is meant to be there.
struct IntendedProblem {
    QString kind;
    /// Any cell of the problem's place; unset if it concerns the whole level.
    std::optional<QPoint> cell;
    /// The level's seed when it was marked. Under any other seed the mark is set aside.
    quint64 levelSeed = 1;
    /// The Level::layout() when it was marked. Under any other the mark is set aside too.
    quint64 layout = 0;

    /// A layout of 0 is unknown, and matches any.
    bool belongsTo(quint64 seed, quint64 levelLayout) const
    {
        return levelSeed == seed && (layout == 0 || levelLayout == 0 || layout == levelLayout);
    }

    bool operator==(const IntendedProblem&) const = default;
};

} // namespace mapwright
