#include "core/movement/flight.h"

namespace mapwright {

namespace {

constexpr int overhang = SideTerrain::overhang;
/// Long falls pause on every so many rows, in blocks of so many units, so that all flights that
/// pass there share one search of what lies below.
constexpr int pauseRows = 16;
constexpr int pauseUnits = 8 * unitsPerCell;

constexpr auto hasAny = [](quint8 bits) { return bits != 0; };
constexpr auto hasNone = [](quint8 bits) { return bits == 0; };

/// Returns the bits of all positions of a row that any pose of a range covers.
quint8 bitsAround(std::span<const quint8> row, const PoseRange& range)
{
    const int last = std::min(SideTerrain::columnOf(range.lastX + overhang), int(row.size()) - 1);
    quint8 bits = 0;
    for (int column = SideTerrain::columnOf(std::max(range.pose.x - overhang, 0)); column <= last;
         ++column)
        bits |= row[column];
    return bits;
}

} // namespace

Flight::Flight(const SideTerrain& terrain, const JumpArcs& arcs, PassageTest passage)
    : m_terrain(terrain), m_arcs(arcs), m_passage(std::move(passage)),
      m_newest(std::size_t(terrain.bounds().height()) * arcs.phaseCount() * (arcs.extraMoves() + 1),
               -1)
{
}

void Flight::run(const PoseRange& source, quint8 extraMoves)
{
    m_extraMoves = extraMoves & m_arcs.extraMoves();
    m_nodes.assign(1, {source});
    m_older.clear();
    m_outcomes.clear();
    m_passed.clear();
    m_canDie = false;
    if (source.pose.phase.kind == Phase::Stand)
        stand();
    else
        m_queues[0].push_back(0);
    for (std::vector<int>& queue : m_queues) {
        // NOLINTNEXTLINE(modernize-loop-convert): the queue grows in the loop
        for (std::size_t next = 0; next < queue.size(); ++next) {
            if (m_nodes[queue[next]].range.pose.ticks > 0)
                steer(queue[next]);
            else
                decide(queue[next]);
        }
    }
    for (std::vector<int>& queue : m_queues) {
        for (const int index : queue)
            m_newest[keyOf(m_nodes[index].range.pose, m_nodes[index].used)] = -1;
        queue.clear();
    }
}

std::size_t Flight::keyOf(const Pose& pose, int used) const
{
    return (std::size_t(pose.row) * m_arcs.phaseCount() + pose.phase.index()) *
               (m_arcs.extraMoves() + 1) +
           used;
}

int Flight::addNode(int parent, const PoseRange& range, int reach, quint8 move)
{
    m_nodes.push_back({range, quint8(m_nodes[parent].used | move), parent, reach});
    return int(m_nodes.size()) - 1;
}

void Flight::enqueue(int parent, const PoseRange& range, int reach, quint8 move)
{
    const quint8 used = m_nodes[parent].used | move;
    if (range.pose.ticks > 0)
        m_queues[used].push_back(addNode(parent, range, reach, move));
    else
        enqueueNew({range, used, parent, reach}, m_newest[keyOf(range.pose, used)], used);
}

/// Enqueues the parts of a node that were not reached with the same extra moves or fewer. It is
/// compared with the list from `older` on, and then with those of the subsets below `subset`.
void Flight::enqueueNew(Node node, int older, int subset)
{
    PoseRange& range = node.range;
    while (older >= 0 || subset > 0) {
        if (older < 0) {
            subset = (subset - 1) & node.used;
            older = m_newest[keyOf(range.pose, subset)];
            continue;
        }
        const PoseRange known = m_nodes[older].range;
        older = m_older[older];
        if (known.lastX < range.pose.x || known.pose.x > range.lastX)
            continue;
        if (range.pose.x < known.pose.x)
            enqueueNew(
                {range.between(range.pose.x, known.pose.x - 1), node.used, node.parent, node.reach},
                older, subset);
        if (range.lastX <= known.lastX)
            return;
        range.pose.x = known.lastX + 1;
    }
    const int index = int(m_nodes.size());
    m_nodes.push_back(node);
    m_older.resize(m_nodes.size());
    m_older[index] = std::exchange(m_newest[keyOf(range.pose, node.used)], index);
    m_queues[node.used].push_back(index);
}

/// Goes on with poses that have just come from the position `from`.
void Flight::cross(int parent, QPoint from, const PoseRange& range, int reach, quint8 move)
{
    const QPoint to = range.pose.position();
    const bool isMarked =
        from != to && ((m_terrain.at(from) | m_terrain.at(to)) & SideTerrain::Marked) != 0;
    const Passage passage = isMarked ? m_passage(from, to) : Passage::Free;
    if (passage == Passage::Stops)
        m_outcomes.push_back({Outcome::Enters, addNode(parent, range, reach, move), from});
    else if (passage == Passage::Free && range.pose.phase.kind == Phase::Stand)
        land(parent, range, reach);
    else if (passage == Passage::Free)
        enqueue(parent, range, reach, move);
}

void Flight::meet(quint8 bits, quint8 used)
{
    m_canDie = m_canDie || (SideTerrain::kills(bits) && (used & m_arcs.movesWithItems()) == 0);
}

/// Calls `visit` with each part of a range whose cover in `row`, within `mask`, passes the test.
template <typename Test, typename Visit>
void Flight::forEachRun(const PoseRange& range, int row, quint8 mask, const Test& test,
                        const Visit& visit) const
{
    const std::span<const quint8> bits = m_terrain.row(row);
    // This is SideTerrain::coverAt() for the three parts of each column.
    const quint8 overhangMask = mask & SideTerrain::overhangBits;
    int start = -1;
    const auto addPart = [&](int first, int last, quint8 cover) {
        if (last < range.pose.x || first > range.lastX)
            return;
        if (test(cover))
            start = start < 0 ? std::max(first, range.pose.x) : start;
        else if (start >= 0)
            visit(range.between(std::exchange(start, -1), first - 1));
    };
    const int lastColumn = int(bits.size()) - 1;
    for (int column = SideTerrain::columnOf(range.pose.x); column * unitsPerCell <= range.lastX;
         ++column) {
        const int first = column * unitsPerCell;
        const int last = first + unitsPerCell - 1;
        const quint8 own = bits[column] & mask;
        const quint8 left = own | (bits[std::max(column - 1, 0)] & overhangMask);
        const quint8 right = own | (bits[std::min(column + 1, lastColumn)] & overhangMask);
        if (left == own && right == own) {
            addPart(first, last, own);
        } else {
            addPart(first, first + overhang - 1, left);
            addPart(first + overhang, last - overhang, own);
            addPart(last - overhang + 1, last, right);
        }
    }
    if (start >= 0)
        visit(range.between(start, range.lastX));
}

void Flight::stand()
{
    const PoseRange source = m_nodes[0].range;
    const int first = walk(source.pose.x, -1);
    const PoseRange range = m_nodes[0].range = source.between(first, walk(source.lastX, 1));
    const int row = range.pose.row;
    watch(0);
    leaveSideways(0);
    if (const std::optional<Phase> jump = m_arcs.jump())
        begin(0, range, *jump);
    if ((m_extraMoves & HighJumpBit) != 0)
        begin(0, range, m_arcs.firstPhaseOf(HighJumpBit), HighJumpBit);

    const auto climbUp = [this](const PoseRange& run) { begin(0, run, {Phase::ClimbUp}); };
    const auto climbDown = [this](const PoseRange& run) { begin(0, run, {Phase::ClimbDown}); };
    constexpr quint8 climbable = SideTerrain::Ladder | SideTerrain::Water;
    forEachRun(range, row, climbable, hasAny, climbUp);
    if (row > 0)
        forEachRun(range, row - 1, SideTerrain::holds, hasAny, climbUp);
    forEachRun(range, row, SideTerrain::Ground, hasNone, [&](const PoseRange& run) {
        if (row == m_terrain.bounds().bottom()) {
            climbDown(run);
            return;
        }
        forEachRun(run, row + 1, SideTerrain::holds, hasAny, climbDown);
        forEachRun(run, row + 1, SideTerrain::holds, hasNone, [this](const PoseRange& open) {
            begin(0, open, {Phase::Fall, 1});
        });
    });
}

/// Walks from `x` to the end of its foothold and returns that. Goes on with the step beyond it.
int Flight::walk(int x, int direction)
{
    const int row = m_nodes[0].range.pose.row;
    for (; x + direction >= 0 && x + direction <= m_terrain.lastX(); x += direction) {
        Pose next{x + direction, row};
        const QPoint from(SideTerrain::columnOf(x), row);
        const quint8 cover = m_terrain.coverAt(next.x, row);
        if ((cover & SideTerrain::obstacles) != 0) {
            meet(cover, 0);
            break;
        }
        if ((cover & SideTerrain::holds) == 0)
            next.phase = {Phase::Hang};
        if (next.phase.kind == Phase::Hang ||
            (next.position() != from &&
             (m_terrain.isFoothold(next.position()) ||
              ((cover | m_terrain.at(from)) & SideTerrain::Marked) != 0))) {
            cross(0, from, {next, next.x}, 1);
            break;
        }
    }
    return x;
}

/// Plays a phase up to its last tick, or else that tick. In the last tick the character is exactly
/// on its row, so it fits into an opening of its own height.
void Flight::steer(int index)
{
    PoseRange range = m_nodes[index].range;
    const int steers = std::min(range.pose.ticks, m_arcs.timing(range.pose.phase).steers);
    range.pose.ticks = int(range.pose.ticks > 1);
    const int units = std::max(steers - range.pose.ticks, 0);
    if (units > 0) {
        range.pose.x = drift(index, -1, units);
        range.lastX = drift(index, 1, units);
    }
    enqueue(index, range, units);
}

/// Returns how far a node gets to one side without passing a Marked position, and goes on with the
/// move that does.
int Flight::drift(int index, int direction, int units)
{
    const Node node = m_nodes[index];
    const Pose& pose = node.range.pose;
    const std::span<const quint8> here = m_terrain.row(pose.row);
    const std::span<const quint8> behind =
        m_terrain.row(pose.row - (pose.ticks > 1 ? pose.phase.direction() : 0));
    const int x = direction < 0 ? pose.x : node.range.lastX;
    const int target = std::clamp(x + direction * units, 0, m_terrain.lastX());
    for (int column = SideTerrain::columnOf(x);; column += direction) {
        const int end = column * unitsPerCell + (direction < 0 ? 0 : unitsPerCell - 1);
        const int next = column + direction;
        const int beyondEnd = (target - end) * direction;
        if (beyondEnd <= -overhang || next < 0 || next >= std::ssize(here))
            return target;
        if (const quint8 bits = here[next] | behind[next]; (bits & SideTerrain::obstacles) != 0) {
            meet(bits, node.used);
            return end - direction * overhang;
        }
        if (beyondEnd <= 0)
            return target;
        const bool isMarked = ((here[column] | here[next]) & SideTerrain::Marked) != 0;
        if (!isMarked && ((here[next] & SideTerrain::Watched) == 0 || pose.ticks == 1))
            continue;
        PoseRange inside = node.range.between(end + direction, end + direction);
        const int steps = std::abs(inside.pose.x - x);
        inside.pose.ticks -= steps;
        if (isMarked) {
            cross(index, {column, pose.row}, inside, steps);
            return end;
        }
        // For FallProbe: the character may be out of this position again when the phase ends.
        addNode(index, inside, steps);
    }
}

void Flight::decide(int index)
{
    const PoseRange range = m_nodes[index].range;
    const Pose& pose = range.pose;
    if (m_passage && index > 0 && m_arcs.isFullSpeed(pose.phase) && pose.row % pauseRows == 0) {
        for (int x = pose.x; x <= range.lastX; x += pauseUnits - x % pauseUnits) {
            const int last = std::min(x - x % pauseUnits + pauseUnits - 1, range.lastX);
            m_outcomes.push_back({Outcome::Pauses, addNode(index, range.between(x, last))});
        }
        return;
    }
    const quint8 around = bitsAround(m_terrain.row(pose.row), range);
    if ((around & SideTerrain::Watched) != 0 && !watch(index))
        return;
    leaveSideways(index);
    const PoseRange firm = (around & SideTerrain::Marked) != 0 ? slip(index) : range;
    if (firm.pose.x > firm.lastX)
        return;
    if ((around & SideTerrain::holds) == 0) {
        fly(index, firm);
        return;
    }
    const quint8 stops = SideTerrain::stopsAfter(pose.phase);
    forEachRun(firm, pose.row, stops | SideTerrain::Ladder, hasAny,
               [&](const PoseRange& run) { land(index, run, 0); });
    forEachRun(firm, pose.row, stops, hasNone, [&](const PoseRange& run) { fly(index, run); });
}

/// Goes on with the poses of a node that slip out of a gate, and returns the others.
PoseRange Flight::slip(int index)
{
    const PoseRange all = m_nodes[index].range;
    PoseRange firm = all;
    for (const int end : {all.pose.x, all.lastX}) {
        const int x = m_terrain.slipFrom(end, all.pose.row);
        if (x == end)
            continue;
        enqueue(addNode(index, all.between(end, end)), all.between(x, x), overhang);
        firm = x > end ? firm.between(x, firm.lastX) : firm.between(firm.pose.x, x);
    }
    return firm;
}

/// Notes the Watched positions of a node. If it took an item to get there, pauses instead and
/// returns false, so that what passed() lists is open to anyone at the source.
bool Flight::watch(int index)
{
    const Node& node = m_nodes[index];
    const std::span<const quint8> bits = m_terrain.row(node.range.pose.row);
    for (QPoint at = node.range.pose.position(); at.x() * unitsPerCell <= node.range.lastX;
         ++at.rx()) {
        if ((bits[at.x()] & SideTerrain::Watched) == 0)
            continue;
        if ((node.used & m_arcs.movesWithItems()) != 0) {
            m_outcomes.push_back({Outcome::Pauses, index});
            return false;
        }
        m_passed.push_back(at);
    }
    return true;
}

void Flight::leaveSideways(int index)
{
    const PoseRange range = m_nodes[index].range;
    if (range.pose.x == 0)
        m_outcomes.push_back({Outcome::Leaves, addNode(index, range.between(0, 0)), {}, 3});
    if (range.lastX == m_terrain.lastX())
        m_outcomes.push_back(
            {Outcome::Leaves, addNode(index, range.between(range.lastX, range.lastX)), {}, 1});
}

/// Begins each phase that can follow in the air.
void Flight::fly(int index, const PoseRange& range)
{
    const Phase phase = range.pose.phase;
    begin(index, range, m_arcs.after(phase));
    if (phase.kind == Phase::Rise && phase.rows > 1)
        begin(index, range, {Phase::Rise, quint8(phase.rows - 1)});
    for (const ExtraMoveBit move : {DoubleJumpBit, DashBit}) {
        if ((m_extraMoves & ~range.pose.spent & move) != 0)
            begin(index, range, m_arcs.firstPhaseOf(move), move);
    }
}

void Flight::begin(int index, const PoseRange& range, Phase phase, quint8 move)
{
    PoseRange next = range;
    Pose& pose = next.pose;
    pose = {pose.x, pose.row + phase.direction(), phase, m_arcs.timing(phase).ticks,
            quint8(pose.spent | (move & ~HighJumpBit))};
    const bool isInside = pose.row >= 0 && pose.row <= m_terrain.bounds().bottom();
    const auto isOpenAir = [&] {
        return (bitsAround(m_terrain.row(pose.row), next) &
                (SideTerrain::obstacles | SideTerrain::Marked)) == 0 &&
               (bitsAround(m_terrain.row(range.pose.row), range) & SideTerrain::Marked) == 0;
    };
    if (phase.direction() == 0 || (isInside && isOpenAir())) {
        enqueue(index, next, 0, move);
    } else if (!isInside) {
        m_outcomes.push_back(
            {Outcome::Leaves, addNode(index, next, 0, move), {}, pose.row < 0 ? 0 : 2});
    } else {
        const quint8 used = m_nodes[index].used | move;
        const auto isFree = [&](quint8 bits) {
            meet(bits, used);
            return bits == 0;
        };
        forEachRun(next, pose.row, SideTerrain::obstacles, isFree,
                   [&](const PoseRange& run) { changeRow(index, run, move); });
    }
}

/// Goes on with poses that have just changed their row, each Marked position by itself.
void Flight::changeRow(int index, const PoseRange& range, quint8 move)
{
    const int rowBefore = range.pose.row - range.pose.phase.direction();
    const std::span<const quint8> before = m_terrain.row(rowBefore);
    const std::span<const quint8> after = m_terrain.row(range.pose.row);
    int rest = range.pose.x;
    for (int column = SideTerrain::columnOf(rest); column * unitsPerCell <= range.lastX; ++column) {
        if (((before[column] | after[column]) & SideTerrain::Marked) == 0)
            continue;
        const int first = std::max(column * unitsPerCell, rest);
        if (rest < first)
            enqueue(index, range.between(rest, first - 1), 0, move);
        rest = (column + 1) * unitsPerCell;
        cross(index, {column, rowBefore}, range.between(first, std::min(rest - 1, range.lastX)), 0,
              move);
    }
    if (rest <= range.lastX)
        enqueue(index, range.between(rest, range.lastX), 0, move);
}

void Flight::land(int parent, PoseRange range, int reach)
{
    range.pose = {range.pose.x, range.pose.row};
    // An overhang is not part of its foothold if something happens on the way there.
    for (const int x : {range.pose.x, range.lastX}) {
        const QPoint position(SideTerrain::columnOf(x), range.pose.row);
        const QPoint foothold = m_terrain.footholdAt(x, range.pose.row);
        if (foothold == position ||
            ((m_terrain.at(position) | m_terrain.at(foothold)) & SideTerrain::Marked) == 0)
            continue;
        const int start = position.x() * unitsPerCell;
        const PoseRange part =
            range.between(range.nearest(start), range.nearest(start + unitsPerCell - 1));
        m_outcomes.push_back({Outcome::Pauses, addNode(parent, part, reach)});
        if (part == range)
            return;
        range = x == range.pose.x ? range.between(part.lastX + 1, range.lastX)
                                  : range.between(range.pose.x, part.pose.x - 1);
    }
    m_outcomes.push_back({Outcome::Lands, addNode(parent, range, reach)});
}

} // namespace mapwright
