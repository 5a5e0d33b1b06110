#include "core/movement/jump_arcs.h"
#include "core/model/side_view.h"

#include <algorithm>
#include <cmath>

namespace mapwright {

namespace {

constexpr double climbSeconds = 0.13;

/// Returns the time that a fall from the top of a jump takes to get `rows` below its highest row.
/// The unit is the time that it takes for the first cell.
double fallTime(int rows)
{
    return std::sqrt(rows + jumpClearance);
}

int cellsOfMove(const std::optional<ExtraMove>& move)
{
    return move ? move->cells : 0;
}

} // namespace

int highestLedge(const SideRules& rules)
{
    return std::max(rules.jumpHeight, cellsOfMove(rules.highJump)) + cellsOfMove(rules.doubleJump);
}

QStringList itemsOfMoves(const Movement& movement)
{
    const SideRules& rules = movement.side;
    QStringList items{rules.swimItem};
    for (const std::optional<ExtraMove>& move : {rules.highJump, rules.doubleJump, rules.dash})
        items.append(move.value_or(ExtraMove()).item);
    items.removeAll(QString());
    return movement.isSideView() ? items : QStringList();
}

JumpArcs::JumpArcs(const Movement& movement)
    : m_rules(movement.side),
      m_lastRow(quint8(std::max({m_rules.jumpHeight, cellsOfMove(m_rules.highJump),
                                 cellsOfMove(m_rules.doubleJump)}) +
                       rowsToFullSpeed)),
      m_timings(Phase{Phase::Fall, m_lastRow}.index() + 1)
{
    const auto offer = [this](ExtraMoveBit bit, const std::optional<ExtraMove>& move, int least) {
        if (move && move->cells >= least) {
            m_extraMoves |= bit;
            m_movesWithItems |= move->item.isEmpty() ? 0 : bit;
        }
    };
    offer(HighJumpBit, m_rules.highJump, m_rules.jumpHeight + 1);
    offer(DoubleJumpBit, m_rules.doubleJump, 1);
    offer(DashBit, m_rules.dash, 1);

    // With its overhang at both ends, the character needs 3 units less than the gap is wide.
    const int height = m_rules.jumpHeight;
    const int total = std::max(unitsPerCell * (m_rules.jumpLength - movement.width + 1) + 1, 1);
    const int half = total / 2;
    const auto ticksDown = [&](int rows) {
        return int(half * (fallTime(rows) / fallTime(height)));
    };
    // The pace decides nothing. It only keeps any jump from looking hectic or weightless.
    const double pace = std::clamp(total / 120.0 / fallTime(height), 0.15, 0.25);
    const double walkSeconds = std::clamp(2 * pace * fallTime(height) / total, 1.0 / 112, 1.0 / 44);

    const auto set = [this](Phase phase, int steers, double seconds) {
        m_timings[phase.index()] = {std::max(steers, 1), steers, seconds};
    };
    set({Phase::Stand}, 1, walkSeconds);
    set({Phase::Hang}, total - 2 * (half - ticksDown(0)), 2 * pace * fallTime(0));
    const int dashTicks = unitsPerCell * cellsOfMove(m_rules.dash);
    set({Phase::Dash}, dashTicks, dashTicks * walkSeconds / 3);
    for (const Phase::Kind kind : {Phase::ClimbUp, Phase::ClimbDown})
        m_timings[kind] = {unitsPerCell, 1, climbSeconds};
    for (quint8 row = 1; row <= m_lastRow; ++row) {
        const int least = int(row > height && total > 1);
        for (const Phase::Kind kind : {Phase::Rise, Phase::Fall})
            set({kind, row}, std::max(ticksDown(row) - ticksDown(row - 1), least),
                pace * (fallTime(row) - fallTime(row - 1)));
    }
}

std::optional<Phase> JumpArcs::jump() const
{
    if (m_rules.jumpHeight > 0)
        return Phase{Phase::Rise, quint8(m_rules.jumpHeight)};
    return m_rules.jumpLength > 0 ? std::optional(Phase{Phase::Hang}) : std::nullopt;
}

Phase JumpArcs::firstPhaseOf(ExtraMoveBit move) const
{
    if (move == DashBit)
        return {Phase::Dash};
    return {Phase::Rise,
            quint8(cellsOfMove(move == HighJumpBit ? m_rules.highJump : m_rules.doubleJump))};
}

Phase JumpArcs::after(Phase phase) const
{
    if (phase.kind == Phase::Rise)
        return {Phase::Hang};
    return {Phase::Fall, std::min(quint8(phase.rows + 1), m_lastRow)};
}

Phase JumpArcs::onEntry(Phase phase) const
{
    if (phase.kind == Phase::Rise || phase.kind == Phase::Fall)
        return {phase.kind, std::min(phase.rows, m_lastRow)};
    // At the end of a climb the character holds on to whatever is there.
    return {phase.kind == Phase::Hang || phase.kind == Phase::Dash ? Phase::Hang
                                                                   : Phase::ClimbDown};
}

std::vector<Phase> JumpArcs::entryPhases() const
{
    std::vector<Phase> phases{{Phase::Hang}, {Phase::ClimbDown}};
    for (quint8 row = 1; row <= m_lastRow; ++row)
        phases.insert(phases.end(), {{Phase::Rise, row}, {Phase::Fall, row}});
    return phases;
}

double JumpArcs::liftAt(Phase phase, double done)
{
    const auto between = [done](double first, double last) {
        const double time = std::lerp(first, last, done);
        return last * last - time * time;
    };
    switch (phase.kind) {
    case Phase::Rise:
        return between(fallTime(phase.rows), fallTime(phase.rows - 1));
    case Phase::Fall:
        return between(fallTime(phase.rows - 1), fallTime(phase.rows));
    case Phase::Hang:
        return between(-fallTime(0), fallTime(0));
    default:
        return phase.direction() * (1 - done);
    }
}

QPolygonF JumpArcs::outline() const
{
    constexpr int points = 32;
    const double top = m_rules.jumpHeight + jumpClearance;
    QPolygonF path;
    for (int point = 0; point <= points; ++point) {
        const double done = double(point) / points;
        path.append({done * (m_rules.jumpLength + 0.125), -4 * top * done * (1 - done)});
    }
    return path;
}

} // namespace mapwright
