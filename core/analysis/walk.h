#pragma once

#include "core/model/legend.h"
#include "core/model/limits.h"
#include "core/model/map_object.h"
#include "core/model/raster.h"

namespace mapwright {

/// A breadth-first search over (cell, keys held), outward from the start.
class Walk {
public:
    /// `start` must be walkable. Without locked doors the search ends at the nearest exit, since
    /// the regions already tell what can be reached.
    Walk(const Raster<quint8>& walkable, const Legend& legend,
         const QList<const MapObject*>& entities, QPoint start);

    /// A shortest way from the start to an exit, both included; empty if there is none.
    const QList<QPoint>& route() const { return m_route; }

    /// Whether locked doors keep the player from a cell of the start's region.
    bool isLockedOut(QPoint cell) const;

private:
    struct State {
        QPoint cell;
        quint8 keys = 0;
    };

    /// How a state was first reached.
    struct Arrival {
        quint8 isReached : 1 = 0;
        quint8 step : 2 = 0;
        quint8 keysBefore : limits::keyColours = 0;
    };

    /// What matters about a cell; keys and doors have a bit for each colour.
    struct Spot {
        quint16 isWalkable : 1 = 0;
        quint16 isExit : 1 = 0;
        quint16 keys : limits::keyColours = 0;
        quint16 doors : limits::keyColours = 0;
    };

    void search(QPoint start, bool seeksExit);
    Arrival& arrivalAt(State state);
    void traceRoute(State from, State to);

    Raster<Spot> m_spots;
    bool m_hasDoors = false;
    /// For each set of keys; allocated when first held.
    std::array<Raster<Arrival>, 1 << limits::keyColours> m_arrivals;
    QList<QPoint> m_route;
};

} // namespace mapwright
