#pragma once

#include "core/model/world_geometry.h"
#include "core/movement/nav_grid.h"

namespace mapwright {

/// How the levels of a world are joined. It depends on their places, sizes and links, but not on
/// their cells. A *part* is a level's index among those of the world, in the project's order.
struct WorldJoins {
    /// Where a link leads: an index into the Gateways::arrivals of a part.
    struct Arrival {
        int part = 0;
        int index = 0;
    };

    /// Cells of an edge, from which a step outward leads into another part.
    struct Crossing {
        int side = 0;
        QRect cells;
        int neighbour = 0;
        /// The neighbour's edge, and the cell of it that faces each of `cells`.
        int neighbourSide = 0;
        QList<QPoint> across;
        /// Set instead of `across` for a link from an edge to an entity or a cell.
        std::optional<int> arrival;
    };

    struct Part {
        int levelId = 0;
        Gateways gateways;
        /// Where each of Gateways::departures leads.
        QList<Arrival> destinations;
        QList<Crossing> crossings;
        /// The ends of the links that lead from here to a level that is not in the world.
        QList<LinkEnd> looseEnds;
    };

    /// Joins the levels that have a place. `links` are those of linksOf().
    static WorldJoins of(const Project& project, const QList<WorldLink>& links);

    QList<Part> parts;
};

} // namespace mapwright
