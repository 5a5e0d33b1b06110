#include "plugins/keys/keys_generator.h"

#include "core/model/limits.h"
#include "plugins/common/distances.h"
#include "plugins/common/reroll.h"
#include "plugins/keys/locksmith.h"

namespace mapwright {

namespace {

using Role = EntityType::Role;

struct KeyColour {
    const EntityType* key = nullptr;
    const EntityType* door = nullptr;
};

/// The colours that have a key and a door in the legend, and neither in the level.
std::vector<KeyColour> unusedColours(const Generation& generation)
{
    const Legend& legend = generation.legend();
    std::vector<KeyColour> colours(limits::keyColours);
    for (const EntityType& type : legend.entityTypes) {
        if (type.role != Role::Key && type.role != Role::LockedDoor)
            continue;
        const EntityType*& slot =
            type.role == Role::Key ? colours[type.keyColour].key : colours[type.keyColour].door;
        if (!slot)
            slot = &type;
    }
    for (const MapObject& object : generation.objects()) {
        const EntityType* type = object.isEntity() ? legend.entityType(object.type) : nullptr;
        if (type && (type->role == Role::Key || type->role == Role::LockedDoor))
            colours[type->keyColour] = {};
    }
    std::erase_if(colours, [](KeyColour colour) { return !colour.key || !colour.door; });
    return colours;
}

/// In the order in which the player opens them.
std::vector<keys::Lock> planLocks(Generation& generation, int count)
{
    const std::optional<QPoint> start = common::cellWithRole(generation, Role::Start);
    if (!start || !generation.legend().isWalkable(generation.cells()[*start])) {
        generation.warn(
            KeysGenerator::tr(
                "There are no locked doors, because the level has no start on open ground yet."),
            start);
        return {};
    }
    keys::Locksmith locksmith(generation, *start);
    if (!locksmith.canReachGoal()) {
        generation.warn(
            KeysGenerator::tr(
                "There are no locked doors, because the exit cannot be walked to from the start."),
            common::cellWithRole(generation, Role::Exit));
        return {};
    }
    std::vector<keys::Lock> locks;
    for (int left = count; left > 0; --left) {
        generation.progress(double(count - left) / count);
        const std::optional<keys::Lock> lock = locksmith.next(left);
        if (!lock) {
            generation.warn(
                KeysGenerator::tr("Only %1 of %2 doors are locked, because too few passages are "
                                  "one cell wide and have no way around them.")
                    .arg(locks.size())
                    .arg(count));
            break;
        }
        locks.insert(locks.begin(), *lock);
    }
    return locks;
}

} // namespace

GeneratorInfo KeysGenerator::info() const
{
    return {
        .id = "keys",
        .kind = GeneratorInfo::Kind::Finishing,
        .name = tr("Keys and doors"),
        .description =
            tr("Locks passages that have no way around them, and hides each key before its door."),
        .theme = "dungeon",
        .parameters = {
            Parameter::integer(
                "count", 2, 1, limits::keyColours, tr("Locked doors"),
                tr("How many doors to lock, each in a colour that the level does not use yet.")),
            Parameter::integer("spacing", 3, 1, 1000, tr("Spacing"),
                               tr("The fewest steps from the start to a door, and from there to "
                                  "the next door or the key that it guards.")),
            Parameter::terrain("doorway", "door", tr("Doorway"),
                               tr("A terrain that locked doors stand on where they can."))
                .orNone(tr("None"))
                .advanced(),
        }};
}

void KeysGenerator::generate(Generation& generation) const
{
    // A rerolled selection keeps the keys and doors that it has.
    if (common::isPartial(generation))
        return;
    const std::vector<KeyColour> colours = unusedColours(generation);
    const int wanted = generation.integer("count");
    if (std::ssize(colours) < wanted)
        generation.warn(tr("Only %1 of the %2 colours of key that are asked for are not in use.")
                            .arg(colours.size())
                            .arg(wanted));
    const std::vector<keys::Lock> locks =
        planLocks(generation, std::min(wanted, int(colours.size())));
    for (std::size_t index = 0; index < locks.size(); ++index) {
        const auto place = [&](const EntityType* type, QPoint cell, const QString& caption) {
            generation.addObject(MapObject::entity(type->key, cell));
            generation.addFrame(caption.arg(displayName(type->name)), {.kept = QRect(cell, cell)});
        };
        place(colours[index].door, locks[index].door,
              tr("%1 shuts a passage that has no way around it"));
        place(colours[index].key, locks[index].key,
              tr("%1 lies before its door, far off the way there"));
    }
    if (locks.empty())
        generation.addFrame(tr("No door can be locked"));
}

} // namespace mapwright
