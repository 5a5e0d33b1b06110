#include "core/formats/tiled/read/tiled_project.h"

#include "core/base/file_io.h"
#include "core/base/limits.h"
#include "core/base/lookup.h"
#include "core/base/text_file.h"
#include "core/formats/colour_text.h"
#include "core/formats/json_node.h"
#include "core/formats/paths.h"
#include "core/formats/value_names.h"

#include <QDirIterator>

namespace mapwright::tiled {

namespace {

constexpr int maxPropertyTypes = 10'000;
constexpr int maxMembersOfClass = 1000;
/// Of all classes, with those of the classes inside them. Classes that each use the next one many
/// times would need memory without end.
constexpr int maxMembersOfProject = 100'000;

/// Reads the types of one project file. A class may refer to classes that come later.
class TypeReader {
public:
    TypeReader(const JsonNode& root, const QDir& folder) : m_folder(folder)
    {
        const JsonNode types = root["propertyTypes"];
        if (types.value().toArray().size() > maxPropertyTypes)
            types.fail(Tr::tr("there are more classes and enums than the limit of %1")
                           .arg(maxPropertyTypes));
        for (const JsonNode& node : types.items()) {
            m_nodes.insert(node["name"].word(), node);
            m_names.append(node["name"].word());
        }
    }

    QList<PropertyType> readAll()
    {
        QList<PropertyType> types;
        for (const QString& name : std::as_const(m_names))
            types.append(typeNamed(name));
        return types;
    }

private:
    /// Reads each type once, however many members have it.
    PropertyType typeNamed(const QString& name)
    {
        if (!m_types.contains(name)) {
            const PropertyType type = readType(*m_nodes.constFind(name));
            m_types.insert(name, type);
        }
        return m_types.value(name);
    }

    PropertyType readType(const JsonNode& node)
    {
        PropertyType type{node["name"].word(),
                          node["type"].exists() && node["type"].oneOf<int>({"enum", "class"}) == 1};
        if (!type.isClass) {
            type.values = node["values"].texts();
            type.storesNumber = node["storageType"].textOr({}) == u"int";
            type.isFlags = node["valuesAsFlags"].flagOr(false);
            return type;
        }
        type.uses = node["useAs"].exists() ? node["useAs"].texts() : QStringList("property");
        if (m_open.contains(type.name))
            node.fail(Tr::tr("the class \"%1\" contains itself").arg(type.name));
        if (node["members"].value().toArray().size() > maxMembersOfClass)
            node["members"].fail(
                Tr::tr("the class has more members than the limit of %1").arg(maxMembersOfClass));
        m_open.append(type.name);
        for (const JsonNode& member : node["members"].items())
            setProperty(type.members, readProperty(member, member["propertyType"].textOr({}),
                                                   int(m_open.size())));
        m_open.removeLast();
        return type;
    }

    /// Counts a member at this depth, and the members that it has.
    void count(const JsonNode& node, const Property& member, int depth)
    {
        if (depth > limits::propertyDepth)
            node.fail(Tr::tr("properties are nested deeper than the limit of %1")
                          .arg(limits::propertyDepth));
        if (++m_memberCount > maxMembersOfProject)
            node.fail(Tr::tr("the classes have more members than the limit of %1")
                          .arg(maxMembersOfProject));
        for (const Property& inner : member.members)
            count(node, inner, depth + 1);
    }

    Property readProperty(const JsonNode& node, const QString& customType, int depth)
    {
        Property property{.name = node["name"].textOr({}),
                          .type = node["type"].exists()
                                      ? node["type"].oneOf<Property::Type>(propertyTypeNames)
                                      : Property::Type::String,
                          .customType = customType};
        count(node, property, depth);
        if (property.type == Property::Type::Class && m_nodes.contains(customType)) {
            for (const PropertyType type = typeNamed(customType);
                 const Property& member : type.members) {
                count(node, member, depth + 1);
                property.members.push_back(member);
            }
        }
        readValue(node["value"], property, depth);
        return property;
    }

    void readValue(const JsonNode& node, Property& property, int depth)
    {
        using Range = std::numeric_limits<int>;
        switch (property.type) {
        case Property::Type::Class:
            for (Property& member : property.members) {
                if (node.exists() && node[member.name].exists())
                    readValue(node[member.name], member, depth + 1);
            }
            break;
        case Property::Type::List:
            property.members.clear();
            for (const JsonNode& item : node.items())
                property.members.push_back(
                    readProperty(item, item["propertytype"].textOr({}), depth + 1));
            break;
        case Property::Type::Int:
        case Property::Type::Object:
            property.value = node.integerOr(
                0, property.type == Property::Type::Int ? Range::min() : 0, Range::max());
            break;
        case Property::Type::Float:
            property.value = node.numberOr(0, std::numeric_limits<double>::lowest(),
                                           std::numeric_limits<double>::max());
            break;
        case Property::Type::Bool:
            property.value = node.flagOr(false);
            break;
        case Property::Type::Colour:
            property.value = parseColour(node.textOr({}));
            break;
        case Property::Type::File:
            property.value = resolvePath(node.textOr({}), m_folder);
            break;
        default:
            property.value = node.textOr({});
        }
    }

    QDir m_folder;
    QHash<QString, JsonNode> m_nodes;
    QStringList m_names;
    QHash<QString, PropertyType> m_types;
    /// The classes that are being read, outermost first.
    QStringList m_open;
    int m_memberCount = 0;
};

} // namespace

QStringList projectFilesFor(QDir folder)
{
    QStringList paths;
    do {
        // A name filter would compile a regular expression for each folder and each map.
        for (QDirIterator files(folder.absolutePath(), QDir::Files); files.hasNext();) {
            if (const QString path = files.next();
                path.endsWith(u".tiled-project", Qt::CaseInsensitive))
                paths.append(path);
        }
    } while (paths.isEmpty() && !folder.isRoot() && folder.cdUp());
    paths.sort();
    return paths;
}

QList<PropertyType> readPropertyTypes(const QDir& folder, QStringList& warnings)
{
    QList<PropertyType> types;
    for (const QString& path : projectFilesFor(folder)) {
        try {
            types += aboutFile(path, [&] {
                return TypeReader(JsonNode::parse(readSmallFile(path)), QFileInfo(path).dir())
                    .readAll();
            });
        } catch (const Error& error) {
            warnings
                << Tr::tr("the classes of the Tiled project are not used: %1").arg(error.message());
        }
    }
    return types;
}

} // namespace mapwright::tiled
