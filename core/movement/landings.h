#pragma once

#include "core/movement/flight.h"

namespace mapwright {

/// Calls `visit(node, foothold)` for each foothold on which a node of the flight lands.
template <typename Visit>
void forEachLanding(const Flight& flight, const SideTerrain& terrain, const Visit& visit)
{
    for (const Flight::Outcome& outcome : flight.outcomes()) {
        if (outcome.kind != Flight::Outcome::Lands)
            continue;
        const PoseRange& range = flight.nodes()[outcome.node].range;
        const QPoint last = terrain.footholdAt(range.lastX, range.pose.row);
        for (QPoint at = terrain.footholdAt(range.pose.x, last.y()); at.x() <= last.x(); ++at.rx())
            visit(outcome.node, at);
    }
}

} // namespace mapwright
