#pragma once

#include "core/model/project.h"

namespace mapwright {

/// A problem that prevents a prefab from working as its designer expects.
struct PrefabProblem {
    enum class Kind { OffOutline, Unmatched, CutOff, TooFewSockets, NeverPicked, EntityOutside };

    Kind kind = Kind::OffOutline;
    QString message;
    /// The index of the affected socket, if any.
    std::optional<int> socket;
};

/// Returns the problems of the project's prefab at `index`.
MAPWRIGHT_EXPORT QList<PrefabProblem> prefabProblems(const Project& project, int index);

} // namespace mapwright
