#include "core/formats/tiled/world_properties.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/formats/export_ids.h"
#include "core/formats/export_names.h"
#include "core/formats/world_marks.h"
#include "core/movement/export_marks.h"
#include "core/movement/placement.h"
#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>
#include <map>

namespace mapwright {

namespace {

namespace link_words {
constexpr QLatin1StringView map = export_marks::linkMap;
constexpr QLatin1StringView level("link_level");
constexpr QLatin1StringView object("link_object");
constexpr QLatin1StringView x("link_x");
constexpr QLatin1StringView y("link_y");
constexpr QLatin1StringView depth("mapwright_depth");
} // namespace link_words

class PlainReferenceWriter {
public:
    PlainReferenceWriter(Project project, int levelId, const QString& path, QStringList& warnings)
        : m_project(std::move(project)), m_levelId(levelId), m_file(path),
          m_names(exportNames(m_project)), m_warnings(warnings)
    {
    }

    void convert(Properties& properties)
    {
        const auto isMark = [](const Property& property) {
            return property.name == world_marks::link && property.type == Property::Type::Object;
        };
        if (const auto mark = std::ranges::find_if(properties, isMark); mark != properties.end()) {
            const Property reference = *mark;
            properties.erase(mark);
            addLink(reference, properties);
        }
        forEachProperty(properties, [this](Property& property) {
            if (property.type != Property::Type::Object || property.level == 0)
                return;
            if (property.level == m_levelId || property.value.toInt() == 0)
                property.level = 0;
            else
                property = {property.name, Property::Type::String, textOf(property)};
        });
    }

private:
    QString fileOf(const Level& level) const
    {
        if (level.id == m_levelId)
            return m_file.fileName();
        const QString& exported = level.exportSettings.path;
        return QStringList{"tmx", "tmj", "json", "lua"}.contains(
                   QFileInfo(exported).suffix().toLower())
                   ? m_file.absoluteDir().relativeFilePath(QFileInfo(exported).absoluteFilePath())
                   : m_names[level.id] + u'.' + m_file.suffix();
    }

    int exportedIdOf(const Level& level, const MapObject& object)
    {
        return m_ids.try_emplace(level.id, level).first->second.idOf(object);
    }

    void addLink(const Property& mark, Properties& properties)
    {
        using enum Property::Type;
        const Level* level = m_project.level(mark.level == 0 ? m_levelId : mark.level);
        if (!level)
            return;
        const auto [layer, target] = placedObjectWithId(*level, mark.value.toInt());
        if (!target)
            return;
        const QPoint cell = Placement(m_project, *level)
                                .cellsOfEntity(*target, level->placedLayer(layer->id).offset)
                                .boundingRect()
                                .topLeft() +
                            level->tiled.origin;
        for (const Property& property :
             Properties{{link_words::level, String, level->name},
                        {link_words::map, String, fileOf(*level)},
                        {link_words::object, Int, exportedIdOf(*level, *target)},
                        {link_words::x, Int, cell.x()},
                        {link_words::y, Int, cell.y()}})
            setProperty(properties, property);
    }

    QString textOf(const Property& reference)
    {
        const Level* level = m_project.level(reference.level);
        if (const MapObject* target =
                level ? placedObjectWithId(*level, reference.value.toInt()).second : nullptr)
            return fileOf(*level) + u'#' + QString::number(exportedIdOf(*level, *target));
        m_warnings << Tr::tr("the level \"%1\" refers to entities that are not in the export, so "
                             "those references are empty")
                          .arg(m_project.level(m_levelId)->name);
        return {};
    }

    const Project m_project;
    int m_levelId;
    QFileInfo m_file;
    QHash<int, QString> m_names;
    std::map<int, ExportIds> m_ids;
    QStringList& m_warnings;
};

/// Returns 0 unless the value can be an object's id.
int plainObjectId(const QVariant& value)
{
    const int id = value.toInt();
    return id > 0 && id <= limits::id ? id : 0;
}

} // namespace

Project withPlainWorldProperties(Project project, int levelId, const QString& path,
                                 QStringList& warnings)
{
    project = withWorldMarks(std::move(project), warnings, levelId);
    PlainReferenceWriter writer(project, levelId, path, warnings);
    Level& level = *project.level(levelId);
    forEachPropertyList(level, [&](Properties& properties) { writer.convert(properties); });
    writer.convert(project.legend.levelFields);
    for (EntityType& type : project.legend.entityTypes)
        writer.convert(type.fields);
    if (const int depth = project.world.places.value(levelId).depth; depth != 0)
        setProperty(level.properties, {link_words::depth, Property::Type::Int, depth});
    return project;
}

int readPlainWorldProperties(Level& level, const std::function<int(const QString&)>& levelIn,
                             QStringList& warnings)
{
    const auto referenceTo = [&](const QString& name, int target, int id) {
        return Property{.name = name,
                        .type = Property::Type::Object,
                        .value = id,
                        .level = target == level.id ? 0 : target};
    };
    const auto readLink = [&](Properties& properties) {
        const Property* map = findBy(properties, &Property::name, link_words::map);
        const Property* object = findBy(properties, &Property::name, link_words::object);
        if (!map || !object || plainObjectId(object->value) == 0)
            return;
        const int target = levelIn(map->value.toString());
        if (target == 0) {
            warnings << Tr::tr("a link leads to \"%1\", which is not in the world")
                            .arg(map->value.toString());
            return;
        }
        const Property mark = referenceTo(world_marks::link, target, plainObjectId(object->value));
        properties.removeIf([](const Property& property) {
            return std::ranges::count(std::array{link_words::map, link_words::level,
                                                 link_words::object, link_words::x, link_words::y},
                                      property.name) > 0;
        });
        setProperty(properties, mark);
    };
    forEachPropertyList(level, [&](Properties& properties) {
        readLink(properties);
        forEachProperty(properties, [&](Property& property) {
            static const QRegularExpression reference(R"(^(.+)#(\d+)$)");
            const QRegularExpressionMatch match = reference.match(
                property.type == Property::Type::String ? property.value.toString() : QString());
            const int id = plainObjectId(match.captured(2));
            if (const int target = id == 0 ? 0 : levelIn(match.captured(1)); target != 0)
                property = referenceTo(property.name, target, id);
        });
    });
    int depth = 0;
    level.properties.removeIf([&](const Property& property) {
        const bool isDepth =
            property.name == link_words::depth && property.type == Property::Type::Int;
        depth = isDepth
                    ? std::clamp(property.value.toInt(), -limits::worldDepth, limits::worldDepth)
                    : depth;
        return isDepth;
    });
    return depth;
}

} // namespace mapwright
