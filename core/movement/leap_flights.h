#pragma once

#include "core/movement/nav_grid.h"
#include "core/movement/side_graph.h"

#include <map>

namespace mapwright {

/// Runs the flights of a SideGraph's leaps again, for their poses. The grids must outlive it.
class LeapFlights {
public:
    /// Returns the flight that found the leap. It is valid until the next call.
    const Flight& of(const NavGrid& grid, const SideGraph::Leap& leap)
    {
        if (!m_flights.contains(&grid))
            m_flights.emplace(&grid, SideGraph::flightIn(grid));
        Flight& flight = m_flights.at(&grid);
        flight.run(grid.sideGraph().sourceOf(grid, leap.from));
        return flight;
    }

private:
    std::map<const NavGrid*, Flight> m_flights;
};

} // namespace mapwright
