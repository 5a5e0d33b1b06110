#pragma once

#include "core/formats/project/json_fields.h"
#include "core/model/run_history.h"

namespace mapwright {

/// `size` is that of the level.
QJsonObject writeHistory(const RunHistory& history, QSize size, const Legend& legend,
                         const QDir& folder);
RunHistory readHistory(const JsonNode& node, QSize size, const Legend& legend, const QDir& folder);

ProblemKind readProblemKind(const JsonNode& node);

/// For a level's marks, and for the copies in its history.
inline auto intendedProblemRecord()
{
    using namespace fields;
    return Record{Field{"kind", &IntendedProblem::kind, Codec{keyOf, readProblemKind}, Required},
                  Field{"cell", &IntendedProblem::cell, optional(point(limits::id))},
                  Field{"levelSeed", &IntendedProblem::levelSeed, seed},
                  Field{"layout", &IntendedProblem::layout, seed}};
}

} // namespace mapwright
