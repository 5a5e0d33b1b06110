#include "growth.h"

#include "rooms_generator.h"

#include <QMultiHash>

namespace mapwright::rooms {

Growth::Growth(Generation& generation, const Catalogue& catalogue, Schedule schedule)
    : m_catalogue(catalogue), m_count(generation.integer("count")),
      m_tries(generation.integer("attempts")), m_corridorChance(generation.share("corridors")),
      m_schedule(std::move(schedule)), m_random(generation.random()), m_picker(catalogue),
      m_space(generation.fixed())
{
    if (m_schedule.round > 0)
        m_random = Random(Random::hash(m_random.next(), m_schedule.round));
    placeMainRoom(generation);
}

void Growth::placeMainRoom(Generation& generation)
{
    const bool isPart = isSelectionReroll(generation);
    PrefabPicker::Entries entries =
        m_picker.available(isPart ? Prefab::Role::Room : Prefab::Role::Main);
    const Entry* tried = nullptr;
    while (const Entry* entry = PrefabPicker::pickByWeight(entries, m_random)) {
        std::vector<const Pose*> poses;
        poses.reserve(entry->poses.size());
        for (const Pose& pose : entry->poses)
            poses.push_back(&pose);
        m_random.shuffle(poses, std::ssize(poses));
        for (const Pose* pose : poses) {
            if (const auto piece =
                    m_space.nearMiddle({entry, pose}, [&] { generation.progress(0); })) {
                add(*piece, std::nullopt, m_layout.open);
                return;
            }
        }
        std::erase(entries, entry);
        tried = entry;
    }
    if (isPart)
        return;
    if (!tried)
        throw GenerationError(RoomsGenerator::tr("the project has no main room that may be used"));
    const QSize map = generation.cells().size();
    throw GenerationError(
        RoomsGenerator::tr("the main room \"%5\" takes %1×%2 cells, and there is no free place for "
                           "it within %3×%4")
            .arg(tried->prefab->cells.width())
            .arg(tried->prefab->cells.height())
            .arg(map.width())
            .arg(map.height())
            .arg(displayName(tried->prefab->name)));
}

Attempt Growth::attempt()
{
    const PrefabPicker::Entries due = dueByRule();
    for (const Entry* entry : due) {
        if (const std::optional<Attempt> placed = placeByRule(*entry))
            return *placed;
    }
    std::vector<Port>& open = m_layout.open;
    if (freeRoomCount() <= 0) {
        m_isStuck = true;
        return {.port = open.back(), .outcome = Outcome::NoSpace};
    }
    std::swap(open[pickPort(due)], open.back());
    Attempt attempt{open.back()};
    open.pop_back();

    const std::size_t pieceCount = m_layout.pieces.size();
    attempt.outcome = tryPort(attempt);
    if (attempt.outcome == Outcome::Kept)
        return attempt;

    rollBackTo(pieceCount);
    // If no prefab could be tried there, more attempts would change nothing.
    attempt.isGivenUp = ++attempt.port.failedTries >= m_tries || attempt.pieces.empty();
    if (attempt.isGivenUp)
        m_layout.givenUp.push_back({attempt.port, attempt.outcome, attempt.failedSocket});
    else
        open.push_back(attempt.port);
    return attempt;
}

Outcome Growth::tryPort(Attempt& attempt)
{
    const auto pickFit = [this](const Entry& entry, const Port& port) {
        const std::vector<Fit> fits = entry.fitsFor(port.socket);
        return Fit(m_random.pick(fits));
    };
    attempt.failedSocket = attempt.port.socket;
    if (m_farthestDepth && depthAt(attempt.port) >= *m_farthestDepth)
        return Outcome::TooDeep;
    const Entry* entry = chooseNext(attempt.port);
    if (!entry)
        return whyNothingJoins(attempt.port.socket);
    std::vector<Port> opened;
    if (!attach(*entry, pickFit(*entry, attempt.port), attempt.port, attempt, opened))
        return Outcome::NoSpace;
    if (entry->prefab->role == Prefab::Role::Corridor) {
        for (const Port& end : std::exchange(opened, {})) {
            attempt.failedSocket = end.socket;
            const Entry* room = chooseRoom(end);
            if (!room)
                return whyNothingJoins(end.socket);
            if (!attach(*room, pickFit(*room, end), end, attempt, opened))
                return Outcome::NoSpace;
        }
    }
    m_layout.open.insert(m_layout.open.end(), opened.begin(), opened.end());
    return Outcome::Kept;
}

bool Growth::attach(const Entry& entry, Fit fit, const Port& port, Attempt& attempt,
                    std::vector<Port>& opened)
{

    Socket socket = fit.pose->prefab.sockets[fit.socket];
    const Piece piece{&entry, fit.pose, port.socket.cell + port.socket.facing - socket.cell,
                      depthAt(port) - int(entry.prefab->role == Prefab::Role::Corridor)};
    attempt.pieces.push_back(piece);
    if (!m_space.hasRoomFor(piece))
        return false;
    socket.cell += piece.origin;
    m_layout.joins.push_back({port, {int(m_layout.pieces.size()), socket}});
    add(piece, fit.socket, opened);
    return true;
}

void Growth::add(const Piece& piece, std::optional<int> usedSocket, std::vector<Port>& opened)
{
    for (int index = 0; Socket socket : piece.pose->prefab.sockets) {
        socket.cell += piece.origin;
        if (index++ != usedSocket)
            opened.push_back({int(m_layout.pieces.size()), socket});
    }
    m_layout.pieces.push_back(piece);
    m_layout.roomCount += int(piece.isRoom());
    m_picker.take(*piece.entry);
    m_space.take(piece);
}

void Growth::rollBackTo(std::size_t pieceCount)
{
    while (m_layout.pieces.size() > pieceCount) {
        const Piece& piece = m_layout.pieces.back();
        m_layout.roomCount -= int(piece.isRoom());
        m_picker.putBack(*piece.entry);
        m_space.release(piece);
        m_layout.pieces.pop_back();
        m_layout.joins.pop_back();
    }
}

PrefabPicker::Entries Growth::joinable(Prefab::Role role, const Port& port) const
{
    PrefabPicker::Entries entries = m_picker.available(role);
    const int freeCount = freeRoomCount();
    std::erase_if(entries, [&](const Entry* entry) {
        // A corridor needs at least one other end, and each other end needs a room.
        const qsizetype ends = entry->prefab->sockets.size() - 1;
        if (role == Prefab::Role::Corridor && (ends < 1 || ends > freeCount))
            return true;
        const PlacementRule& rule = entry->prefab->rule;
        return rule.isFarthest || !allowsDepth(rule, depthAt(port)) || !entry->canJoin(port.socket);
    });
    return entries;
}

const Entry* Growth::chooseNext(const Port& port)
{
    const PrefabPicker::Entries corridors = joinable(Prefab::Role::Corridor, port);
    if (const Entry* required = chooseRequired(corridors))
        return required;
    const Entry* room = chooseRoom(port);
    // Where no room can join, a corridor may still lead to a socket of another kind.
    if (room ? m_random.chance(m_corridorChance) : m_corridorChance.of(Share::whole) > 0) {
        if (const Entry* corridor = PrefabPicker::pickByWeight(corridors, m_random))
            return corridor;
    }
    return room;
}

const Entry* Growth::chooseRoom(const Port& port)
{
    const PrefabPicker::Entries rooms = joinable(Prefab::Role::Room, port);
    const Entry* required = chooseRequired(rooms);
    return required ? required : PrefabPicker::pickByWeight(rooms, m_random);
}

const Entry* Growth::chooseRequired(const PrefabPicker::Entries& entries)
{
    return m_layout.roomCount >= m_schedule.dueAt ? m_picker.pickRequired(entries, m_random)
                                                  : nullptr;
}

Outcome Growth::whyNothingJoins(const Socket& socket) const
{
    const bool hasMatch = std::ranges::any_of(m_catalogue, [&](const Entry& entry) {
        return entry.prefab->role == Prefab::Role::Room && entry.canJoin(socket);
    });
    return hasMatch ? Outcome::NoneLeft : Outcome::NoMatch;
}

int Growth::openLoops(Share chance)
{
    std::vector<Port> unused = m_layout.open;
    for (const GivenUp& each : m_layout.givenUp)
        unused.push_back(each.port);

    const bool hasRules =
        std::ranges::any_of(m_catalogue, [](const Entry& entry) { return hasRule(*entry.prefab); });
    int loops = 0;
    QMultiHash<QPoint, const Port*> seen;
    for (const Port& port : unused) {
        const Socket& socket = port.socket;
        for (const Port* other : seen.values(socket.cell + socket.facing)) {
            if (other->socket.facing == -socket.facing && other->socket.fits(socket) &&
                m_random.chance(chance)) {
                m_layout.joins.push_back({*other, port});
                if (hasRules && !keepsRules(m_layout))
                    m_layout.joins.pop_back();
                else
                    ++loops;
            }
        }
        seen.insert(socket.cell, &port);
    }
    return loops;
}

} // namespace mapwright::rooms
