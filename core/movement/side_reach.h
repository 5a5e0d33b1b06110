#pragma once

#include "core/base/export.h"
#include "core/grid/raster.h"
#include "core/model/movement.h"
#include "core/movement/body.h"

#include <QMultiHash>
#include <vector>

namespace mapwright {

/// Where walking and the ordinary jump lead in a piece of side-view terrain, without items, doors
/// or extra moves. Nothing leads out of the piece.
///
/// The character's place is the cell of its feet, or the left one of these. A *run* is a row of
/// neighbouring places where it can stay.
class MAPWRIGHT_EXPORT SideReach {
public:
    /// A flag for each run.
    using Runs = std::vector<bool>;

    /// Which touches in the air count. In a piece of a level, a fall out of it may not be fatal.
    enum class AirTouches { All, Survived };

    /// `cells` may start anywhere. `watched` are the cells that touches() will be asked about.
    SideReach(Raster<SideKind> cells, const Movement& movement, const QList<QPoint>& watched = {},
              AirTouches counted = AirTouches::All);

    /// Returns the runs in reading order.
    const std::vector<QRect>& runs() const { return m_runs; }
    /// Returns the index of the run with that place, or -1.
    int runAt(QPoint place) const { return m_runAt.valueOr(place, -1); }
    bool contains(const Runs& runs, QPoint place) const
    {
        return runAt(place) >= 0 && runs[runAt(place)];
    }

    /// Both include the run itself, and are empty sets for -1.
    Runs reachedFrom(int run) const { return flood(run, m_next); }
    Runs leadingTo(int run) const { return flood(run, m_previous); }
    /// Returns true if the character can cover a watched cell on one of the runs, or in a jump or a
    /// fall from there.
    bool touches(const Runs& runs, QPoint cell) const;
    /// Returns the runs of the largest area in which each place leads to every other.
    Runs mainArea() const;

private:
    using Links = std::vector<std::vector<int>>;

    Runs flood(int run, const Links& links) const;

    Body m_body;
    std::vector<QRect> m_runs;
    Raster<int> m_runAt;
    Links m_next;
    Links m_previous;
    /// The runs from which the character passes a place in the air.
    QMultiHash<QPoint, int> m_passers;
};

/// Returns the rules with a jump that is lower and shorter by `cells`, but at least one cell if it
/// was.
MAPWRIGHT_EXPORT Movement withWeakerJump(Movement movement, int cells);

} // namespace mapwright
