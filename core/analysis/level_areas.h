#pragma once

#include "core/analysis/area_graph.h"
#include "core/analysis/check.h"

namespace mapwright {

/// A level's navigation grid and its connected areas: all that the checks need to know of its
/// cells.
struct LevelAreas {
    /// How a level is read.
    struct Reading {
        /// Set if the level is part of a world.
        std::optional<Gateways> gateways{};
        /// Replaces the model for the level's rules.
        std::shared_ptr<const MovementModel> model{};
        /// True for a level that is being edited. Its areas take a little longer to find, and those
        /// of its next version are found from them.
        bool isEdited = false;
        /// Those of an earlier version, or null.
        const LevelAreas* earlier = nullptr;
    };

    static LevelAreas of(const Definitions& definitions, const Level& level, const Reading& reading,
                         const StopToken& stop);

    /// Exit or Connected.
    Goal goal = Goal::Exit;
    std::shared_ptr<const NavGrid> grid;
    /// The regions of floor.
    Regions regions;
    /// From above, the regions of the positions where a wide character fits. Otherwise empty.
    Regions spaces;
    /// The stretches of floor that are open to the void.
    Regions openings;
    /// Null for a level by itself that the player cannot start in.
    std::shared_ptr<const AreaGraph> graph;
    /// Where the player comes into a side-view level by itself that has no start and needs none.
    std::vector<QPoint> waysIn;
};

/// Works like goalOf(), and with a survey does not look at every generated object.
Goal goalOf(const Definitions& definitions, const Level& level, const LevelSurvey* survey);

} // namespace mapwright
