#pragma once

#include "core/prefabs/prefab_problems.h"

namespace mapwright {

/// Returns the problems that only a room template can have. It is tried with all of its random
/// parts and with none. See prefabProblems() for `movement`.
QList<PrefabProblem> templateProblems(const Project& project, const Prefab& prefab,
                                      Movement movement);

} // namespace mapwright
