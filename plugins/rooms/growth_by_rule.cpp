#include "growth.h"
#include <algorithm>

namespace mapwright::rooms {

PrefabPicker::Entries Growth::dueByRule() const
{
    PrefabPicker::Entries due;
    bool areOthersMissing = false;
    const bool isLastChance = freeRoomCount() <= 0;
    for (const Entry& entry : m_catalogue) {
        if (!hasRule(*entry.prefab) || m_picker.required(entry) == 0)
            continue;
        areOthersMissing = areOthersMissing || !entry.prefab->rule.isFarthest;
        if (isLastChance || m_layout.roomCount >= m_schedule.ruledDueAt.value(&entry))
            due.push_back(&entry);
    }
    std::erase_if(due, [&](const Entry* entry) {
        return entry->prefab->rule.isFarthest && areOthersMissing;
    });
    return due;
}

std::optional<Attempt> Growth::placeByRule(const Entry& entry)
{
    const PlacementRule& rule = entry.prefab->rule;
    const int farthestDepth = m_farthestDepth ? *m_farthestDepth : maxDepth() + 1;
    QSet<QPoint>& tried = m_triedByRule[&entry];
    std::vector<Port>& open = m_layout.open;
    std::vector<std::size_t> candidates;
    for (std::size_t index = 0; index < open.size(); ++index) {
        const int depth = depthAt(open[index]);
        if (allowsDepth(rule, depth) && (!rule.isFarthest || depth == farthestDepth) &&
            !tried.contains(open[index].socket.cell))
            candidates.push_back(index);
    }
    m_random.shuffle(candidates, std::ssize(candidates));
    for (const std::size_t index : candidates) {
        Attempt attempt{open[index]};
        std::vector<Port> opened;
        if (!attachAnyhow(entry, attempt.port, attempt, opened) &&
            !attachAfterAnyCorridor(entry, attempt, opened)) {
            tried.insert(attempt.port.socket.cell);
            continue;
        }
        open.erase(open.begin() + std::ptrdiff_t(index));
        open.insert(open.end(), opened.begin(), opened.end());
        if (rule.isFarthest)
            m_farthestDepth = farthestDepth;
        return attempt;
    }
    return std::nullopt;
}

bool Growth::attachAnyhow(const Entry& entry, const Port& port, Attempt& attempt,
                          std::vector<Port>& opened)
{
    std::vector<Fit> fits = entry.fitsFor(port.socket);
    m_random.shuffle(fits, std::ssize(fits));
    for (const Fit fit : fits) {
        if (attach(entry, fit, port, attempt, opened))
            return true;
        attempt.pieces.pop_back();
    }
    return false;
}

bool Growth::attachAfterAnyCorridor(const Entry& entry, Attempt& attempt, std::vector<Port>& opened)
{
    PrefabPicker::Entries corridors = m_picker.available(Prefab::Role::Corridor);
    std::erase_if(corridors, [this](const Entry* corridor) {
        return corridor->prefab->sockets.size() != 2 || corridor->prefab->weight == 0 ||
               m_corridorChance.of(Share::whole) == 0;
    });
    m_random.shuffle(corridors, std::ssize(corridors));
    const std::size_t pieceCount = m_layout.pieces.size();
    for (const Entry* corridor : corridors) {
        for (const Fit fit : corridor->fitsFor(attempt.port.socket)) {
            std::vector<Port> ends;
            if (attach(*corridor, fit, attempt.port, attempt, ends) &&
                attachAnyhow(entry, ends.front(), attempt, opened))
                return true;
            rollBackTo(pieceCount);
            attempt.pieces.clear();
        }
    }
    return false;
}

std::size_t Growth::pickPort(const PrefabPicker::Entries& due)
{
    const std::vector<Port>& open = m_layout.open;
    const int reached = due.empty() ? 0 : maxDepth();
    const bool needsDepth = std::ranges::any_of(due, [&](const Entry* entry) {
        const PlacementRule& rule = entry->prefab->rule;
        return rule.isFarthest ? !m_farthestDepth
                               : rule.minDepth > 1 && reached < rule.maxDepth.value_or(reached + 1);
    });
    if (!needsDepth)
        return m_random.below(std::ssize(open));
    const int depth =
        depthAt(std::ranges::max(open, {}, [this](const Port& port) { return depthAt(port); }));
    std::vector<std::size_t> deepest;
    for (std::size_t index = 0; index < open.size(); ++index) {
        if (depthAt(open[index]) == depth)
            deepest.push_back(index);
    }
    return m_random.pick(deepest);
}

int Growth::maxDepth() const
{
    return std::ranges::max(m_layout.pieces, {}, &Piece::depth).depth;
}

int Growth::freeRoomCount() const
{
    return m_count - m_layout.roomCount - m_picker.requiredByRule();
}

} // namespace mapwright::rooms
