#include "core/formats/project/merged_ids.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/formats/json_node.h"
#include "core/formats/project/json_edits.h"
#include "core/formats/world_marks.h"
#include <map>

namespace mapwright {

namespace {

template <typename Change>
void changeReferencesIn(QJsonObject& owner, const QString& key, const Change& change)
{
    changeEach(owner, key, [&](QJsonObject& property) {
        if (property.value("type") == "object")
            change(property);
        changeReferencesIn(property, "members", change);
    });
}

/// Calls `change(QJsonObject&)` for each property of a level that refers to an object.
template <typename Change>
void changeEachReference(QJsonObject& level, const Change& change)
{
    changeReferencesIn(level, "properties", change);
    changeEachLayer(level, [&](QJsonObject& layer) {
        changeReferencesIn(layer, "properties", change);
        changeEach(layer, "paint",
                   [&](QJsonObject& object) { changeReferencesIn(object, "properties", change); });
    });
}

/// Returns the id, or 0 if the value is not a valid id.
int idIn(const QJsonValue& value)
{
    const int id = value.toInt();
    return id > 0 && id <= limits::id ? id : 0;
}

/// Allocates the ids of one kind of item. Call addExisting() for all existing ids before the first
/// call to renumberIfTaken().
class MergedIdAllocator {
public:
    void reserveBelow(int next) { m_next = std::max(m_next, next); }
    void addExisting(const QJsonValue& id) { reserveBelow(idIn(id) + 1); }

    bool isTaken(int id) const { return m_taken.contains(id); }

    /// Assigns a new id to `item` if its id is already taken. Returns true if it did.
    bool renumberIfTaken(QJsonObject& item)
    {
        const int id = idIn(item.value("id"));
        if (id == 0 || !m_taken.contains(id)) {
            m_taken.insert(id);
            return false;
        }
        item["id"] = m_next++;
        return true;
    }

private:
    int m_next = 1;
    QSet<int> m_taken;
};

MergedIdAllocator idAllocatorFor(const QJsonValue& list)
{
    MergedIdAllocator ids;
    for (const QJsonValue item : list.toArray())
        ids.addExisting(item["id"]);
    return ids;
}

class LevelIdResolver {
public:
    explicit LevelIdResolver(QStringList& warnings) : m_warnings(warnings) {}

    void resolve(QJsonObject& level)
    {
        m_levelName = level.value("name").toString();
        m_layerIds.reserveBelow(idIn(level.value("nextLayerId")));
        m_objectIds.reserveBelow(idIn(level.value("nextObjectId")));
        changeEachLayer(level, [this](const QJsonObject& layer) {
            m_layerIds.addExisting(layer["id"]);
            for (const QJsonValue edit : layer["paint"].toArray()) {
                m_objectIds.addExisting(edit["id"]);
                m_objectIds.reserveBelow(idIn(edit["nextObjectId"]));
            }
        });
        changeEachLayer(level, [this](QJsonObject& layer) { resolveLayer(layer); });
        if (!m_renumbered.isEmpty())
            changeEachReference(level, [this](QJsonObject& reference) {
                if (!reference.contains("level"))
                    updateReference(reference, "value");
            });
    }

    /// `key` holds the id of one of this level's objects.
    void updateReference(QJsonObject& reference, const QString& key) const
    {
        for (const QJsonObject& target : m_renumbered.values(reference.value(key).toInt())) {
            if (reference.value("at") == QJsonArray{target["x"], target["y"]})
                reference[key] = target["id"];
        }
    }

    /// Returns true if the level had an object with that id before it was resolved.
    bool hadObject(int id) const { return m_objectIds.isTaken(id); }
    bool hasRenumbered() const { return !m_renumbered.isEmpty(); }

private:
    void warn(const QString& message)
    {
        m_warnings << Tr::tr("level \"%1\": %2").arg(m_levelName, message);
    }

    void resolveLayer(QJsonObject& layer)
    {
        const int id = layer.value("id").toInt();
        if (m_layerIds.renumberIfTaken(layer))
            warn(Tr::tr("two layers have the id %1; the second now has %2")
                     .arg(id)
                     .arg(layer.value("id").toInt()));
        if (layer.value("kind") != "object" || !layer.value("paint").isArray())
            return;
        QJsonArray edits;
        QHash<int, QJsonObject> firstWithId;
        QSet<QString> origins;
        for (const QJsonValue edit : layer.value("paint").toArray()) {
            QJsonObject object = edit.toObject();
            const int objectId = idIn(object.value("id"));
            if (objectId == 0) {
                edits.append(edit);
            } else if (firstWithId.value(objectId) != object) {
                if (!firstWithId.contains(objectId))
                    firstWithId.insert(objectId, object);
                resolveObject(object, origins);
                edits.append(object);
            }
        }
        layer["paint"] = edits;
    }

    void resolveObject(QJsonObject& object, QSet<QString>& origins)
    {
        const QString origin = object.value("origin").toString();
        if (!origin.isEmpty() && origins.contains(origin)) {
            object.remove("origin");
            warn(Tr::tr("the generated %1 has two edited versions, and both are kept").arg(origin));
        }
        origins.insert(origin);
        const int id = object.value("id").toInt();
        if (!m_objectIds.renumberIfTaken(object))
            return;
        m_renumbered.insert(id, object);
        warn(Tr::tr("two objects have the id %1; the one at %2,%3 now has %4")
                 .arg(id)
                 .arg(object.value("x").toDouble())
                 .arg(object.value("y").toDouble())
                 .arg(object.value("id").toInt()));
    }

    QString m_levelName;
    QStringList& m_warnings;
    MergedIdAllocator m_layerIds;
    MergedIdAllocator m_objectIds;
    /// The renumbered objects, keyed by their old id.
    QMultiHash<int, QJsonObject> m_renumbered;
};

/// Resolves the ids of all levels, and updates the world and the references between levels.
class WorldIdResolver {
public:
    explicit WorldIdResolver(QStringList& warnings) : m_warnings(warnings) {}

    void resolve(QJsonObject& root)
    {
        MergedIdAllocator ids = idAllocatorFor(root.value("levels"));
        bool hasChanged = false;
        changeEach(root, "levels", [&](QJsonObject& level) {
            const int oldId = level.value("id").toInt();
            hasChanged |= ids.renumberIfTaken(level);
            Resolved& resolved = m_levels[oldId].emplace_back(
                Resolved{level.value("id").toInt(), level.value("name").toString(),
                         LevelIdResolver(m_warnings)});
            resolved.objects.resolve(level);
            hasChanged |= resolved.objects.hasRenumbered();
        });
        if (!hasChanged)
            return;
        changeEach(root, "levels", [this](QJsonObject& level) {
            changeEachReference(
                level, [this](QJsonObject& reference) { updateTarget(reference, "value"); });
        });
        if (root.value("world").isObject())
            root["world"] = resolvedWorld(root.value("world").toObject());
    }

private:
    struct Resolved {
        int id = 0;
        QString name;
        LevelIdResolver objects;
    };

    QJsonObject resolvedWorld(QJsonObject world)
    {
        // The places of two levels with one id are in the same order as the levels.
        QHash<int, std::size_t> counts;
        changeEach(world, "places", [&](QJsonObject& place) {
            const int id = place.value("level").toInt();
            if (const std::size_t index = counts[id]++; index < m_levels[id].size())
                place["level"] = m_levels[id][index].id;
        });
        changeEach(world, "links", [this](QJsonObject& link) {
            for (const char* key : {"from", "to"}) {
                if (QJsonObject end = link.value(key).toObject(); !end.isEmpty()) {
                    updateTarget(end, "object");
                    link[key] = end;
                }
            }
        });
        return world;
    }

    /// `key` holds the id of the object, if the target is one.
    void updateTarget(QJsonObject& target, const QString& key)
    {
        const int object = target.value(key).toInt();
        const auto rankOf = [&](const Resolved& level) {
            return std::pair(target.value("levelName") == level.name,
                             object != 0 && level.objects.hadObject(object));
        };
        const std::vector<Resolved>& levels = m_levels[target.value("level").toInt()];
        if (levels.empty() || !target.contains("level"))
            return;
        const Resolved& best = *std::ranges::max_element(levels, {}, rankOf);
        if (std::ranges::count(levels, rankOf(best), rankOf) > 1)
            m_warnings << Tr::tr("a link or a reference leads to one of two levels that have the "
                                 "same id and name; it now leads to the first \"%1\"")
                              .arg(best.name);
        target["level"] = best.id;
        best.objects.updateReference(target, key);
    }

    QStringList& m_warnings;
    /// By the id that they have in the file.
    std::map<int, std::vector<Resolved>> m_levels;
};

void resolveRuleIds(QJsonObject& theme, QStringList& warnings)
{
    const auto changeEachItem = [&](const auto& change) {
        changeEach(theme, "ruleLayers", [&](QJsonObject& layer) {
            changeEach(layer, "groups", [&](QJsonObject& group) {
                change(group);
                changeEach(group, "rules", change);
            });
        });
    };
    MergedIdAllocator ids;
    changeEachItem([&](const QJsonObject& item) { ids.addExisting(item["id"]); });
    changeEachItem([&](QJsonObject& item) {
        if (const int id = item.value("id").toInt(); ids.renumberIfTaken(item))
            warnings << Tr::tr("theme \"%1\": two rules have the id %2; the second now has %3")
                            .arg(theme.value("name").toString(), QString::number(id),
                                 QString::number(item.value("id").toInt()));
    });
}

} // namespace

void addReferencePositions(QJsonObject& json, const Level& level)
{
    QHash<int, QPointF> positions;
    forEachLayer(level.layers, [&](const Layer& layer) {
        if (const auto* objects = layer.as<ObjectLayer>()) {
            for (const MapObject& object : objects->paint)
                positions.insert(object.id, object.position);
        }
    });
    if (positions.isEmpty())
        return;
    changeEachReference(json, [&](QJsonObject& reference) {
        if (const int id = reference.value("value").toInt();
            positions.contains(id) && !reference.contains("level"))
            reference["at"] = toJson(positions.value(id));
    });
}

void describeTargetsInOtherLevels(QJsonObject& root, const Project& project)
{
    const auto describe = [&](QJsonObject& target, const QString& key) {
        const Level* level =
            target.contains("level") ? project.level(target.value("level").toInt()) : nullptr;
        if (!level)
            return;
        target["levelName"] = level->name;
        if (const MapObject* object = placedObjectWithId(*level, target.value(key).toInt()).second)
            target["at"] = toJson(object->position);
    };
    if (project.levels.size() > 1) {
        changeEach(root, "levels", [&](QJsonObject& level) {
            changeEachReference(level,
                                [&](QJsonObject& reference) { describe(reference, "value"); });
        });
    }
    QJsonObject world = root.value("world").toObject();
    changeEach(world, "links", [&](QJsonObject& link) {
        for (const char* key : {"from", "to"}) {
            QJsonObject end = link.value(key).toObject();
            describe(end, "object");
            link[key] = end;
        }
    });
    putUnless(root, "world", world, QJsonObject());
}

void resolveMergedIds(QJsonObject& root, QStringList& warnings)
{
    // Cells refer to a terrain by character, so they need no update. A feature keeps the ground
    // from its own branch.
    MergedIdAllocator terrainIds = idAllocatorFor(root.value("terrains"));
    QHash<int, int> renumbered;
    changeEach(root, "terrains", [&](QJsonObject& terrain) {
        if (const int ground = terrain.value("ground").toInt(); renumbered.contains(ground))
            terrain["ground"] = renumbered.value(ground);
        if (const int id = terrain.value("id").toInt(); terrainIds.renumberIfTaken(terrain))
            renumbered.insert(id, terrain.value("id").toInt());
    });
    changeEach(root, "themes", [&](QJsonObject& theme) { resolveRuleIds(theme, warnings); });
    WorldIdResolver(warnings).resolve(root);
}

} // namespace mapwright
