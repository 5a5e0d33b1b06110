#pragma once

#include "core/analysis/check.h"
#include "core/analysis/reach.h"

/// The parts of findProblems().
namespace mapwright {

/// A report in the making, whose board, regions and reach are set.
struct Findings {
    const Legend& legend;
    const Level& level;
    const Stop& stop;
    Report& report;

    const Board& board() const { return *report.board; }

    /// Lists a problem, under the intended ones if the level has a mark for it. A mark counts
    /// anywhere in the area to which `areaAt` gives the same number. Returns whether there is none.
    bool add(Problem problem, const std::function<int(QPoint)>& areaAt = {}) const;
};

/// What to call an entity in a message.
QString nameOfPiece(const Legend& legend, const Board::Piece& piece);

/// Entities in walls or out of reach, and keys that are missing or locked away.
void findEntityProblems(const Findings& findings);
/// Areas that are cut off, behind a narrow passage or a soft lock.
void findAreaProblems(const Findings& findings);
void findOpeningsToVoid(const Findings& findings);

} // namespace mapwright
