#pragma once

#include "core/model/project.h"

namespace mapwright {

/// Something that keeps a prefab from working as its designer would expect.
struct PrefabProblem {
    enum class Kind { OffOutline, Unmatched, CutOff, TooFewSockets, NeverPicked, EntityOutside };

    Kind kind = Kind::OffOutline;
    QString message;
    /// The index of the socket that it concerns.
    std::optional<int> socket;
};

/// Those of the project's prefab at `index`.
MAPWRIGHT_EXPORT QList<PrefabProblem> prefabProblems(const Project& project, int index);

} // namespace mapwright
