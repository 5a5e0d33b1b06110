#include "rules.h"

#include "core/generate/toolkit/level_queries.h"
#include "core/generate/toolkit/placeable_prefabs.h"
#include "rooms_generator.h"
#include <QSet>
#include <algorithm>
#include <utility>

namespace mapwright::rooms {

namespace {

bool isFarthest(const Prefab& prefab)
{
    return prefab.rule.isFarthest;
}

/// Returns true if the designer has locked a farthest room, which then stays the only one.
bool hasLockedFarthestRoom(const Generation& generation)
{
    return std::ranges::any_of(generation.objects(), [&](const MapObject& room) {
        const QPoint cell = room.cell();
        return isFarthestRoom(room) && generation.fixed().valueOr(cell, 0) == Generation::Locked;
    });
}

void pickFarthestRoom(QList<Prefab>& prefabs, Random& random)
{
    qint64 total = 0;
    for (const Prefab& prefab : std::as_const(prefabs)) {
        if (isFarthest(prefab) && prefab.minCount > 0)
            return;
        total += isFarthest(prefab) && prefab.maxCount != 0 ? prefab.weight : 0;
    }
    qint64 roll = total > 0 ? random.below(total) : -1;
    for (Prefab& prefab : prefabs) {
        if (roll >= 0 && isFarthest(prefab) && prefab.maxCount != 0) {
            roll -= prefab.weight;
            prefab.minCount = int(roll < 0);
        }
    }
}

void requireEnoughRooms(const QList<Prefab>& required, int count)
{
    qint64 needed = 1;
    for (const Prefab& prefab : required) {
        needed += prefab.minCount;
        if (const int least = std::max(1, prefab.rule.minDepth) + prefab.minCount; least > count)
            throw GenerationError(RoomsGenerator::tr("the prefab \"%2\" must lie %3, which takes "
                                                     "at least %n room(s), and the step places %1",
                                                     nullptr, int(least))
                                      .arg(count)
                                      .arg(displayName(prefab.name), describe(prefab.rule)));
    }
    if (needed > count)
        throw GenerationError(RoomsGenerator::tr("the main room and the prefabs with placement "
                                                 "rules are %n room(s), and the step places %1",
                                                 nullptr, int(needed))
                                  .arg(count));
}

void requireNoneBeyondFarthest(const QList<Prefab>& required)
{
    for (const Prefab& last : required) {
        if (!isFarthest(last) || !last.rule.maxDepth)
            continue;
        for (const Prefab& other : required) {
            if (other.rule.minDepth + int(!isFarthest(other)) > *last.rule.maxDepth)
                throw GenerationError(
                    RoomsGenerator::tr("the prefab \"%1\" must lie %2, but \"%3\" must lie %4")
                        .arg(displayName(last.name), describe(last.rule), displayName(other.name),
                             describe(other.rule)));
        }
    }
}

} // namespace

QList<Prefab> prefabsToPlace(Generation& generation)
{
    QList<Prefab> prefabs = placeable(generation.prefabs());
    for (Prefab& prefab : prefabs)
        prefab.rule = prefab.role == Prefab::Role::Room ? prefab.rule : PlacementRule();
    // Depths are unknown inside a selection.
    if (isSelectionReroll(generation))
        prefabs.removeIf(hasRule);
    if (hasLockedFarthestRoom(generation))
        prefabs.removeIf(isFarthest);
    pickFarthestRoom(prefabs, generation.random());
    prefabs.removeIf(
        [](const Prefab& prefab) { return isFarthest(prefab) && prefab.minCount == 0; });

    QList<Prefab> required = prefabs;
    required.removeIf(
        [](const Prefab& prefab) { return !hasRule(prefab) || prefab.minCount == 0; });
    requireEnoughRooms(required, generation.integer("count"));
    requireNoneBeyondFarthest(required);
    return prefabs;
}

std::vector<int> depthsOf(const Layout& layout)
{
    std::vector<int> depths(layout.pieces.size(), int(layout.pieces.size()));
    depths.front() = 0;
    const auto shorten = [&](const Port& from, const Port& to) {
        const int depth = depths[from.piece] + int(layout.pieces[to.piece].isRoom());
        return depth < std::exchange(depths[to.piece], std::min(depths[to.piece], depth));
    };
    // The joins are in order of creation, so only loops require another iteration.
    for (bool isShorter = true; isShorter;) {
        isShorter = false;
        for (const Join& join : layout.joins) {
            if (shorten(join.from, join.to) || shorten(join.to, join.from))
                isShorter = true;
        }
    }
    return depths;
}

bool keepsRules(const Layout& layout)
{
    const std::vector<int> depths = depthsOf(layout);
    int deepestOther = 0;
    QSet<int> farthest;
    for (std::size_t index = 0; index < depths.size(); ++index) {
        const PlacementRule& rule = layout.pieces[index].entry->prefab->rule;
        if (depths[index] < rule.minDepth)
            return false;
        if (rule.isFarthest)
            farthest.insert(depths[index]);
        else if (layout.pieces[index].isRoom())
            deepestOther = std::max(deepestOther, depths[index]);
    }
    return farthest.isEmpty() || (farthest.size() == 1 && *farthest.begin() > deepestOther);
}

QString describe(const PlacementRule& rule)
{
    QString depth;
    if (rule.maxDepth == 1)
        depth = RoomsGenerator::tr("next to the start");
    else if (rule.maxDepth == rule.minDepth)
        depth = RoomsGenerator::tr("at a depth of %1").arg(rule.minDepth);
    else if (rule.maxDepth)
        depth = RoomsGenerator::tr("at a depth of %1 to %2")
                    .arg(std::max(1, rule.minDepth))
                    .arg(*rule.maxDepth);
    else if (rule.minDepth > 0)
        depth = RoomsGenerator::tr("at a depth of %1 or more").arg(rule.minDepth);
    if (!rule.isFarthest)
        return depth;
    return depth.isEmpty() ? RoomsGenerator::tr("farthest from the start")
                           : RoomsGenerator::tr("farthest from the start and %1").arg(depth);
}

} // namespace mapwright::rooms
