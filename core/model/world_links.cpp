#include "core/model/world_links.h"

#include "core/base/limits.h"
#include "core/model/entity_keys.h"
#include "core/model/inherited_properties.h"
#include "core/model/shown_objects.h"
#include <QFileInfo>
#include <QtMath>
#include <algorithm>
#include <cmath>

namespace mapwright {

namespace {

/// Returns the first object placed or edited by hand that `wanted` accepts, or null.
template <typename Wanted>
const MapObject* findPlacedObject(const Level& level, const Wanted& wanted)
{
    const MapObject* found = nullptr;
    forEachLayer(level.layers, [&](const Layer& layer) {
        const auto* objects = layer.as<ObjectLayer>();
        if (found || !objects)
            return;
        const auto match = std::ranges::find_if(objects->paint, wanted);
        found = match == objects->paint.end() ? nullptr : &*match;
    });
    return found;
}

/// Returns null if the property is missing or an empty text.
const Property* warpProperty(const Properties& properties, const QString& name)
{
    const auto found = std::ranges::find_if(properties, [&](const Property& property) {
        return property.name.compare(name, Qt::CaseInsensitive) == 0;
    });
    return name.isEmpty() || found == properties.end() ||
                   found->value.toString().trimmed().isEmpty()
               ? nullptr
               : &*found;
}

/// Returns a coordinate outside every level if the value is not a number.
int warpCoordinate(const Property& property)
{
    bool isNumber = false;
    const double number = property.value.toDouble(&isNumber);
    constexpr int outside = 2 * limits::cellReach;
    return isNumber && std::abs(number) < outside ? qFloor(number) : outside;
}

class ObjectLinkFinder {
public:
    explicit ObjectLinkFinder(const Project& project) : m_project(project), m_definitions(project)
    {
    }

    void addLinksOf(const Level& level, QList<WorldLink>& links)
    {
        forEachLayer(level.layers, [&](const Layer& layer) {
            const auto* objects = layer.as<ObjectLayer>();
            if (!objects)
                return;
            for (const MapObject& object : objects->paint) {
                std::optional<LinkEnd> to = warpTarget(level, object);
                if (!to)
                    to = referenceTarget(level, object);
                if (to)
                    links.append({endAt(level, object), *to, false});
            }
            // A generator cannot make a reference, but a prefab can hold a warp.
            if (!level.rules.conventions.warps.level.isEmpty())
                addGeneratedWarps(level, *objects, links);
        });
    }

private:
    static LinkEnd endAt(const Level& level, const MapObject& object)
    {
        return object.id != 0 ? LinkEnd{.level = level.id, .object = object.id}
                              : LinkEnd{.level = level.id, .cell = object.cell()};
    }

    EntityType::Role roleOf(const Level& level, const MapObject& object) const
    {
        return m_project.legend.roleOf(
            entityKeyOfObject(m_definitions, level.rules.conventions, object));
    }

    void addGeneratedWarps(const Level& level, const ObjectLayer& layer, QList<WorldLink>& links)
    {
        if (layer.base.list().isEmpty())
            return;
        QStringList warpTypes;
        for (const EntityType& type : m_project.legend.entityTypes) {
            if (warpProperty(type.fields, level.rules.conventions.warps.level))
                warpTypes.append(type.key);
        }
        const ShownObjects shown(m_project.legend, level, layer);
        for (const MapObject& object : layer.base.list()) {
            if (object.properties.isEmpty() && !warpTypes.contains(object.type))
                continue;
            if (const std::optional<LinkEnd> to = warpTarget(level, object);
                to && shown.isShown(object))
                links.append({endAt(level, object), *to, false});
        }
    }

    std::optional<LinkEnd> warpTarget(const Level& level, const MapObject& object)
    {
        const WarpProperties& names = level.rules.conventions.warps;
        if (names.level.isEmpty())
            return std::nullopt;
        const Properties properties =
            withOverrides(inheritedProperties(m_definitions, level, object), object.properties);
        const Property* map = warpProperty(properties, names.level);
        if (!map)
            return std::nullopt;
        const QString name = map->value.toString();
        if (!m_levels.contains(name))
            m_levels.insert(name, levelCalled(m_project, name));
        const Level* target = m_levels.value(name);
        if (!target)
            return LinkEnd{.name = name};
        if (const Property* entity = warpProperty(properties, names.entity))
            return namedEnd(*target, *entity);
        const Property* x = warpProperty(properties, names.x);
        const Property* y = warpProperty(properties, names.y);
        if (!x || !y)
            return startOf(*target);
        return LinkEnd{.level = target->id,
                       .cell =
                           QPoint(warpCoordinate(*x), warpCoordinate(*y)) - target->tiled.origin};
    }

    /// The property is an object's name, or else its id.
    static LinkEnd namedEnd(const Level& level, const Property& entity)
    {
        const QString name = entity.value.toString().trimmed();
        for (const Qt::CaseSensitivity sensitivity : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
            if (const MapObject* found = findPlacedObject(level, [&](const MapObject& object) {
                    return object.name.compare(name, sensitivity) == 0;
                }))
                return endAt(level, *found);
        }
        if (entity.type == Property::Type::Int && entity.value.toInt() > 0)
            return {.level = level.id, .object = entity.value.toInt()};
        return {.level = level.id, .name = name};
    }

    LinkEnd startOf(const Level& level) const
    {
        const auto isStart = [&](const MapObject& object) {
            return roleOf(level, object) == EntityType::Role::Start;
        };
        if (const MapObject* placed = findPlacedObject(level, isStart))
            return endAt(level, *placed);
        for (const MapObject* entity : entitiesOf(m_project.legend, level)) {
            if (isStart(*entity))
                return endAt(level, *entity);
        }
        return {.level = level.id};
    }

    std::optional<LinkEnd> referenceTarget(const Level& level, const MapObject& object) const
    {
        using enum EntityType::Role;
        std::optional<LinkEnd> end;
        forEachProperty(object.properties, [&](const Property& property) {
            if (end || property.type != Property::Type::Object || property.value.toInt() == 0)
                return;
            if (const EntityType::Role role = roleOf(level, object);
                role != Stairs && role != Teleporter)
                return;
            const int id = property.value.toInt();
            const Level* there = property.level == 0 ? &level : m_project.level(property.level);
            const MapObject* target =
                there ? findPlacedObject(*there,
                                         [id](const MapObject& each) { return each.id == id; })
                      : nullptr;
            // Such a reference says what switches the teleporter on, and not where it leads.
            const bool isSwitch = target && QList{Key, Lever}.contains(roleOf(*there, *target));
            if (!isSwitch && (id != object.id || !there || there->id != level.id))
                end = LinkEnd{.level = there ? there->id : 0, .object = id};
        });
        return end;
    }

    const Project& m_project;
    Definitions m_definitions;
    /// The results of levelCalled().
    QHash<QString, const Level*> m_levels;
};

} // namespace

QList<WorldLink> linksOf(const Project& project)
{
    QList<WorldLink> links = project.world.links;
    ObjectLinkFinder finder(project);
    for (const Level& level : project.levels)
        finder.addLinksOf(level, links);
    return links;
}

QList<WorldLink> objectLinksOf(const Project& project, const Level& level)
{
    QList<WorldLink> links;
    ObjectLinkFinder(project).addLinksOf(level, links);
    return links;
}

const Level* levelCalled(const Project& project, const QString& name)
{
    const QString path = name.trimmed().replace(u'\\', u'/');
    const qsizetype dot = path.lastIndexOf(u'.');
    const QString stem = dot > path.lastIndexOf(u'/') + 1 ? path.first(dot) : path;
    // The more of the path that a level's name has, the better it matches.
    QStringList tried{path};
    for (int folders = 0; folders <= stem.count(u'/'); ++folders)
        tried << path.section(u'/', folders) << stem.section(u'/', folders);
    for (const QString& wanted : std::as_const(tried)) {
        if (const Level* exact = findBy(project.levels, &Level::name, wanted))
            return exact;
        for (const Level& level : project.levels) {
            if (level.name.compare(wanted, Qt::CaseInsensitive) == 0)
                return &level;
        }
    }
    for (const Level& level : project.levels) {
        const QString& file = level.exportSettings.path;
        if (!file.isEmpty() &&
            QFileInfo(file).completeBaseName().compare(tried.last(), Qt::CaseInsensitive) == 0)
            return &level;
    }
    return nullptr;
}

} // namespace mapwright
