#pragma once

#include "core/formats/project/json_fields.h"
#include "core/model/run_history.h"

namespace mapwright {

/// Returns the history as JSON. `size` is the level's size.
QJsonObject writeHistory(const RunHistory& history, QSize size, const Legend& legend,
                         const QDir& folder);
RunHistory readHistory(const JsonNode& node, QSize size, const Legend& legend, const QDir& folder);

ProblemKind readProblemKind(const JsonNode& node);

/// Returns the record for a level's intended problems and for their copies in its history.
inline auto intendedProblemRecord()
{
    using namespace fields;
    return Record{Field{"kind", &IntendedProblem::kind, Codec{keyOf, readProblemKind}, Required},
                  Field{"cell", &IntendedProblem::cell, optional(point(limits::id))},
                  Field{"levelSeed", &IntendedProblem::levelSeed, seed},
                  Field{"layout", &IntendedProblem::layout, seed}};
}

/// Returns the non-zero cells as a list of rectangles.
QJsonArray writeMaskAsArea(const Grid<quint8>& mask);
Grid<quint8> readMaskFromArea(const JsonNode& node, Grid<quint8> blank);

} // namespace mapwright
