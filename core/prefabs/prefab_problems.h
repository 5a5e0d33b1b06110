#pragma once

#include "core/model/project.h"

namespace mapwright {

/// A problem that prevents a prefab from working as its designer expects.
struct PrefabProblem {
    enum class Kind {
        OffOutline,
        Unmatched,
        CutOff,
        TooFewSockets,
        NeverPicked,
        EntityOutside,
        TooLarge,
        OutOfReach,
        Trap
    };

    Kind kind = Kind::OffOutline;
    QString message;
    /// The index of the affected socket, if any.
    std::optional<int> socket;
    /// The place in a room template that it is about, if any.
    std::optional<QPoint> cell;
};

/// Returns the problems of the project's prefab at `index`. A room template is checked with
/// `movement`, or else with the rules of the project's first level in side view.
MAPWRIGHT_EXPORT QList<PrefabProblem> prefabProblems(const Project& project, int index,
                                                     const Movement& movement = {});

} // namespace mapwright
