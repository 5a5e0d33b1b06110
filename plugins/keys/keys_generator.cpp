#include "keys_generator.h"

#include "core/base/limits.h"
#include "core/generate/toolkit/level_queries.h"
#include "core/generate/toolkit/partial_run.h"
#include "door_planner.h"

namespace mapwright {

namespace {

using Role = EntityType::Role;

/// A colour that has a key type and a door type in the legend, with its key and doors in the level.
struct KeyColour {
    const EntityType* keyType = nullptr;
    const EntityType* doorType = nullptr;
    std::optional<QPoint> key;
    QList<QRect> doors;
    /// True if the key or one of the doors is hand work.
    bool isKept = false;
};

std::vector<KeyColour> coloursOf(const Generation& generation)
{
    const Legend& legend = generation.legend();
    std::vector<KeyColour> colours(limits::keyColours);
    for (const EntityType& type : legend.entityTypes) {
        if (type.role != Role::Key && type.role != Role::LockedDoor)
            continue;
        KeyColour& colour = colours[std::max(
            0, int(QStringList{"key_red", "key_green", "key_blue", "key_yellow"}.indexOf(
                   (type.itemRules().gives + type.itemRules().needs).value(0))))];
        const EntityType*& slot = type.role == Role::Key ? colour.keyType : colour.doorType;
        if (!slot)
            slot = &type;
    }
    for (const MapObject& object : generation.objects()) {
        const EntityType* type = object.isEntity() ? legend.entityType(object.type) : nullptr;
        if (!type || (type->role != Role::Key && type->role != Role::LockedDoor))
            continue;
        KeyColour& colour = colours[std::max(
            0, int(QStringList{"key_red", "key_green", "key_blue", "key_yellow"}.indexOf(
                   ((*type).itemRules().gives + (*type).itemRules().needs).value(0))))];
        if (type->role == Role::Key)
            colour.key = object.cell();
        else
            colour.doors.append(cellsOf(generation, object));
        colour.isKept = colour.isKept || generation.isKept(object);
    }
    std::erase_if(colours,
                  [](const KeyColour& colour) { return !colour.keyType || !colour.doorType; });
    return colours;
}

/// One run of the generator.
class KeysRun {
public:
    KeysRun(Generation& generation, QPoint start)
        : m_generation(generation), m_planner(generation, start), m_colours(coloursOf(generation))
    {
    }

    bool hasStart() const { return m_planner.hasStart(); }

    void run()
    {
        const int count = m_generation.integer("count");
        if (m_planner.canReachGoal()) {
            lockNewDoors(count - completeKeptColours(count));
        } else {
            m_generation.warn(KeysGenerator::tr("There are no locked doors, because the exit "
                                                "cannot be walked to from the start."),
                              cellWithRole(m_generation, Role::Exit));
        }
        for (const KeyColour& colour : m_colours) {
            if (colour.key || colour.doors.isEmpty())
                continue;
            if (const std::optional<QPoint> key = m_planner.keyFor(colour.doors.last().topLeft()))
                placeKey(colour, *key);
        }
        if (!m_hasPlaced)
            m_generation.addFrame(KeysGenerator::tr("No door can be locked"));
    }

private:
    /// Adds a door for each hand-placed key that has none. Returns the number of hand-placed
    /// colours that block the path from the start to the exit.
    int completeKeptColours(int count)
    {
        int taken = 0;
        for (const KeyColour& colour : m_colours) {
            if (!colour.isKept)
                continue;
            const std::optional<keys::Lock> lock =
                !colour.doors.isEmpty() ? std::nullopt
                                        : m_planner.next(std::max(1, count - taken), colour.key);
            if (lock)
                placeDoor(colour, lock->door);
            taken += int(lock || m_planner.blocksGoal(colour.doors));
        }
        return taken;
    }

    void lockNewDoors(int wanted)
    {
        std::vector<KeyColour> unused = m_colours;
        std::erase_if(
            unused, [](const KeyColour& colour) { return colour.key || !colour.doors.isEmpty(); });
        if (std::ssize(unused) < wanted)
            m_generation.warn(
                KeysGenerator::tr(
                    "%2 doors were asked for, but the level has unused key colours for only %1.")
                    .arg(unused.size())
                    .arg(wanted));

        const int count = std::min(wanted, int(unused.size()));
        // In the order in which the player opens them.
        std::vector<keys::Lock> locks;
        for (int left = count; left > 0; --left) {
            m_generation.progress(double(count - left) / count);
            const std::optional<keys::Lock> lock = m_planner.next(left);
            if (!lock) {
                m_generation.warn(
                    KeysGenerator::tr(
                        "Only %1 of %2 doors are locked, because too few passages are "
                        "as narrow as the character and have no way around them.")
                        .arg(locks.size())
                        .arg(count));
                break;
            }
            locks.insert(locks.begin(), *lock);
        }
        for (std::size_t index = 0; index < locks.size(); ++index) {
            placeDoor(unused[index], locks[index].door);
            placeKey(unused[index], locks[index].key);
        }
    }

    void placeDoor(const KeyColour& colour, const QRect& cells)
    {
        place(*colour.doorType, cells,
              KeysGenerator::tr("%1 shuts a passage that has no way around it"));
    }

    void placeKey(const KeyColour& colour, QPoint cell)
    {
        place(*colour.keyType, {cell, cell},
              KeysGenerator::tr("%1 lies before its door, far from the path to it"));
    }

    void place(const EntityType& type, const QRect& cells, const QString& caption)
    {
        MapObject entity = MapObject::entity(type.key, cells.topLeft());
        entity.size = cells.size();
        m_generation.addObject(entity);
        m_generation.addFrame(caption.arg(displayName(type.name)), {.kept = cells});
        m_hasPlaced = true;
    }

    Generation& m_generation;
    keys::DoorPlanner m_planner;
    std::vector<KeyColour> m_colours;
    bool m_hasPlaced = false;
};

} // namespace

GeneratorInfo KeysGenerator::info() const
{
    return {
        .id = "keys",
        .version = 2,
        .kind = GeneratorInfo::Kind::Finishing,
        .name = tr("Keys and doors"),
        .description =
            tr("Locks passages that have no way around them, and hides each key before its door."),
        .theme = "dungeon",
        .parameters = {
            Parameter::integer(
                "count", 2, 1, limits::keyColours, tr("Locked doors"),
                tr("How many doors to lock, each in a colour of its own. Your own doors get their "
                   "keys, and count towards this number if they guard the exit.")),
            Parameter::integer("spacing", 3, 1, 1000, tr("Spacing"),
                               tr("The minimum number of steps from the start to a door, and from "
                                  "there to the next door or the key behind it.")),
            Parameter::terrain("doorway", "door", tr("Doorway"),
                               tr("A terrain that locked doors stand on where they can."))
                .orNone(tr("None"))
                .advanced(),
        }};
}

void KeysGenerator::generate(Generation& generation) const
{
    // A rerolled selection keeps the keys and doors that it has.
    if (isPartial(generation))
        return;
    const std::optional<QPoint> start = cellWithRole(generation, Role::Start);
    if (start) {
        if (KeysRun locking(generation, *start); locking.hasStart()) {
            locking.run();
            return;
        }
    }
    generation.warn(
        tr("There are no locked doors, because the level has no start on open ground yet."), start);
    generation.addFrame(tr("No door can be locked"));
}

} // namespace mapwright
