#include "keys_generator.h"

#include "core/base/error.h"
#include "core/generate/toolkit/level_queries.h"
#include "core/generate/toolkit/partial_run.h"
#include "core/generate/toolkit/surroundings.h"
#include "door_planner.h"
#include "lock_items.h"

namespace mapwright {

namespace {

using keys::LockItem;
using keys::Piece;

constexpr int maxLocks = 100;
constexpr QLatin1StringView generalItem("item");

/// Returns the item that opens all the step's locks, or empty if each has its own.
QString sharedItemOf(const Generation& generation)
{
    const QString lock = generation.choice("lock");
    if (lock == u"small_door") {
        const EntityType* door = generation.legend().standardEntityType(lock);
        return door ? door->itemRules().usesUp.value(0) : QString();
    }
    if (lock != u"barrier")
        return {};
    const Terrain* terrain = generation.legend().terrain(generation.terrain("terrain"));
    if (!terrain)
        return splitItems(generation.choice("item")).value(0, generalItem);
    const QStringList needs = ItemRules::in(terrain->fields).needs;
    if (needs.size() != 1 || needs.first().startsWith(ItemRules::negation))
        throw GenerationError(
            KeysGenerator::tr("the terrain \"%1\" must name one item in its property \"needs\"")
                .arg(displayName(terrain->name)));
    return needs.first();
}

/// One run of the generator.
class KeysRun {
public:
    KeysRun(Generation& generation, QPoint start)
        : m_generation(generation), m_legend(generation.legend()),
          m_items(keys::lockItemsOf(generation)), m_shared(itemCalled(sharedItemOf(generation))),
          m_planner(generation, start, m_shared.keys)
    {
    }

    bool hasStart() const { return m_planner.hasStart(); }

    void run()
    {
        const int count = m_generation.integer("count");
        if (m_planner.canReachGoal()) {
            addLocks(count - completeKeptLocks(count));
        } else {
            m_generation.warn(KeysGenerator::tr("There are no locked doors, because the exit "
                                                "cannot be walked to from the start."),
                              cellWithRole(m_generation, EntityType::Role::Exit));
        }
        for (const LockItem& item : m_items)
            addMissingKeys(item);
        if (!m_hasPlaced)
            m_generation.addFrame(KeysGenerator::tr("No door can be locked"));
    }

private:
    LockItem itemCalled(const QString& name) const
    {
        const auto found = std::ranges::find(m_items, name, &LockItem::name);
        return found == m_items.end() ? LockItem{name} : *found;
    }

    /// Returns `stem`, or the first of `stem_2`, `stem_3` and so on, that is not in use.
    QString unusedItem(const QString& stem, const QStringList& taken = {}) const
    {
        QString name = stem;
        for (int number = 2; taken.contains(name) || !itemCalled(name).isUnused(); ++number)
            name = stem + u'_' + QString::number(number);
        return name;
    }

    /// Adds a door for each hand-placed key that has none. Returns the number of items whose
    /// hand-placed keys or doors block the path from the start to the exit.
    int completeKeptLocks(int count)
    {
        int taken = 0;
        for (const LockItem& item : m_items) {
            if (!item.isKept)
                continue;
            const bool lacksDoor = item.isPaired && item.doors.isEmpty() && !item.keys.empty() &&
                                   !item.isNeededElsewhere && item.name != m_shared.name;
            const std::optional<keys::Lock> lock =
                lacksDoor ? m_planner.next(std::max(1, count - taken), item.keys.back())
                          : std::nullopt;
            if (lock)
                placeDoor(keys::doorNeeding(m_legend, item.name), lock->door);
            taken += int(lock || m_planner.blocksGoal(item.doors));
        }
        return taken;
    }

    void addLocks(int count)
    {
        const QString lock = m_generation.choice("lock");
        if (lock == u"small_door")
            addSmallDoors(count);
        else if (lock == u"gate")
            addGates(count);
        else if (lock == u"barrier")
            addBarriers(count);
        else
            addKeyDoors(count);
    }

    void addKeyDoors(int wanted)
    {
        QStringList unused;
        for (const LockItem& item : m_items) {
            if (item.isPaired && item.isUnused())
                unused.append(item.name);
        }
        while (unused.size() < wanted && m_legend.standardEntityType(u"barrier") &&
               m_legend.standardEntityType(u"item"))
            unused.append(unusedItem(generalItem, unused));
        if (unused.size() < wanted)
            m_generation.warn(
                KeysGenerator::tr(
                    "The step asks for %n locked door(s), but there are key colours left for only "
                    "%1. Lock fewer doors, or choose another kind of lock.",
                    nullptr, wanted)
                    .arg(unused.size()));

        const int count = std::min(wanted, int(unused.size()));
        // In the order in which the player opens them.
        QList<keys::Lock> locks;
        for (int left = count; left > 0; --left) {
            m_generation.progress(double(count - left) / count);
            const std::optional<keys::Lock> lock = m_planner.next(left);
            if (!lock)
                break;
            locks.prepend(*lock);
        }
        warnIfFewer(locks.size(), count);
        for (qsizetype index = 0; index < locks.size(); ++index) {
            placeDoor(keys::doorNeeding(m_legend, unused[index]), locks[index].door);
            placeKey(keys::giverOf(m_legend, unused[index]), locks[index].key);
        }
    }

    /// The doors are in series, so the player never has a choice between two of them.
    void addSmallDoors(int count)
    {
        const Piece door{m_legend.standardEntityType(u"small_door")};
        const Piece key = keys::giverOf(m_legend, m_shared.name);
        const QList<QRect> doors = planSeries(count, {door, key});
        for (qsizetype index = 0; index < doors.size(); ++index) {
            if (const std::optional<QPoint> cell = m_planner.cellBefore(doors, index)) {
                placeDoor(door, doors[index]);
                placeKey(key, *cell);
            }
        }
    }

    /// Closed and open gates take turns, so each lever opens the next gate and shuts the last.
    void addGates(int count)
    {
        const QString item = unusedItem(ItemRules::leverItem);
        const Piece lever = keys::leverOf(m_legend, item);
        Piece gate = keys::doorNeeding(m_legend, item);
        Piece otherGate = keys::doorNeeding(m_legend, ItemRules::negation + item);
        const QList<QRect> doors = planSeries(count, {lever, gate, otherGate});
        for (qsizetype index = 0; index < doors.size(); ++index) {
            if (const std::optional<QPoint> cell = m_planner.cellBefore(doors, index)) {
                placeDoor(gate, doors[index]);
                placeKey(lever, *cell);
                std::swap(gate, otherGate);
            }
        }
    }

    void addBarriers(int count)
    {
        const TerrainId terrain = m_generation.terrain("terrain");
        const Piece barrier = keys::doorNeeding(m_legend, m_shared.name);
        const Piece item = keys::giverOf(m_legend, m_shared.name);
        const QList<QRect> doors = planSeries(count, {barrier, item}, terrain != 0);
        // The item of existing doors is placed by addMissingKeys().
        if (!doors.isEmpty() && m_generation.flag("place_item") && m_shared.isUnused()) {
            const std::optional<QPoint> cell = m_planner.cellBefore(doors, 0);
            if (!cell)
                return;
            placeKey(item, *cell);
        }
        for (const QRect& door : doors) {
            if (terrain == 0)
                placeDoor(barrier, door);
            else
                placeTerrain(terrain, door);
        }
    }

    QList<QRect> planSeries(int count, const QList<Piece>& pieces, bool changesTerrain = false)
    {
        if (std::ranges::any_of(pieces, [](const Piece& piece) { return !piece.type; }))
            throw GenerationError(
                KeysGenerator::tr("the legend lacks an entity type for this kind of lock"));
        const QList<QRect> doors = m_planner.planSeries(count, changesTerrain);
        warnIfFewer(doors.size(), count);
        return doors;
    }

    void addMissingKeys(const LockItem& item)
    {
        const bool isShared = item.name == m_shared.name;
        if (isShared && item.usedUp == 0 && !m_generation.flag("place_item"))
            return;
        const Piece key = item.name.startsWith(ItemRules::leverItem)
                              ? keys::leverOf(m_legend, item.name)
                              : keys::giverOf(m_legend, item.name);
        for (int left = key.type ? item.missingCount() : 0; left > 0; --left) {
            const std::optional<QPoint> cell =
                m_planner.keyFor(item.doors.last().topLeft(), isShared);
            if (!cell)
                return;
            placeKey(key, *cell);
        }
    }

    void warnIfFewer(qsizetype locked, int count)
    {
        if (locked < count)
            m_generation.warn(
                KeysGenerator::tr("Locked only %1 of %n door(s). A door needs a passage that is as "
                                  "narrow as the character and has no way around it.",
                                  nullptr, count)
                    .arg(locked));
    }

    void placeTerrain(TerrainId terrain, const QRect& cells)
    {
        forEachCell(cells, [&, &all = m_generation.cells()](QPoint cell) {
            all[cell] = m_legend.placed(terrain, all[cell]);
        });
        showPlaced(KeysGenerator::tr("%1 shuts a passage that has no way around it"),
                   m_legend.terrain(terrain)->name, cells);
    }

    void placeDoor(const Piece& door, const QRect& cells)
    {
        place(door, cells, KeysGenerator::tr("%1 shuts a passage that has no way around it"));
    }

    void placeKey(const Piece& key, QPoint position)
    {
        const QPoint cell = m_planner.cellOfKey(position);
        place(key, {cell, cell},
              KeysGenerator::tr("%1 lies before its door, far from the path to it"));
    }

    void place(const Piece& piece, const QRect& cells, const QString& caption)
    {
        MapObject entity = MapObject::entity(piece.type->key, cells.topLeft());
        entity.size = cells.size();
        entity.properties = piece.properties;
        m_generation.addObject(entity);
        showPlaced(caption, piece.type->name, cells);
    }

    void showPlaced(const QString& caption, const QString& name, const QRect& cells)
    {
        m_generation.addFrame(caption.arg(displayName(name)), {.kept = cells});
        m_hasPlaced = true;
    }

    Generation& m_generation;
    const Legend& m_legend;
    std::vector<LockItem> m_items;
    /// See sharedItemOf().
    LockItem m_shared;
    keys::DoorPlanner m_planner;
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
                "count", 2, 1, maxLocks, tr("Locked doors"),
                tr("How many doors to lock. Your own doors get their keys, and count towards this "
                   "number if they guard the exit.")),
            // These keys are those of standard entity types, so a project that lacks them gets
            // them.
            Parameter::choice("lock",
                              {{"keys", tr("A key for each door")},
                               {"small_door", tr("Small keys")},
                               {"gate", tr("Levers and gates")},
                               {"barrier", tr("Barriers that need an item")}},
                              tr("Kind of lock"),
                              tr("What shuts the passages, and what opens them.")),
            Parameter::integer("spacing", 3, 1, 1000, tr("Spacing"),
                               tr("The minimum number of steps from the start to a door, and from "
                                  "there to the next door or the key behind it.")),
            Parameter::terrain("doorway", "door", tr("Doorway"),
                               tr("A terrain that locked doors stand on where they can."))
                .orNone(tr("None"))
                .advanced(),
            Parameter::text("item", tr("Item"),
                            tr("The name of the item that barriers need, such as bombs."))
                .onlyIf("lock", "barrier")
                .unless("terrain")
                .advanced(),
            Parameter::terrain("terrain", "", tr("Barrier terrain"),
                               tr("A terrain that needs an item, to lay in place of barriers."))
                .onlyIf("lock", "barrier")
                .orNone(tr("None"))
                .advanced(),
            Parameter::flag("place_item", true, tr("Place the item"),
                            tr("Puts the barriers' item before the first of them. Switch it off "
                               "if the item is in another level."))
                .onlyIf("lock", "barrier")
                .advanced(),
        }};
}

void KeysGenerator::generate(Generation& generation) const
{
    // A rerolled selection keeps the keys and doors that it has.
    if (isPartial(generation))
        return;
    const std::optional<QPoint> start = wayInto(generation);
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
