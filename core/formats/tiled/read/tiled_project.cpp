#include "core/formats/tiled/read/tiled_project.h"

#include "core/base/file_io.h"
#include "core/base/limits.h"
#include "core/base/lookup.h"
#include "core/formats/colour_text.h"
#include "core/formats/json_node.h"
#include "core/formats/paths.h"
#include "core/formats/value_names.h"

namespace mapwright::tiled {

namespace {

/// Reads the types of one project file. A class may refer to classes that come later.
class TypeReader {
public:
    TypeReader(const JsonNode& root, const QDir& folder) : m_folder(folder)
    {
        for (const JsonNode& node : root["propertyTypes"].items()) {
            m_nodes.insert(node["name"].word(), node);
            m_names.append(node["name"].word());
        }
    }

    QList<PropertyType> readAll()
    {
        QList<PropertyType> types;
        for (const QString& name : std::as_const(m_names))
            types.append(readType(*m_nodes.constFind(name)));
        return types;
    }

private:
    PropertyType readType(const JsonNode& node)
    {
        PropertyType type{node["name"].word(), node["type"].textOr("enum") == u"class"};
        if (!type.isClass) {
            type.values = node["values"].texts();
            type.storesNumber = node["storageType"].textOr({}) == u"int";
            type.isFlags = node["valuesAsFlags"].flagOr(false);
            return type;
        }
        type.uses = node["useAs"].exists() ? node["useAs"].texts() : QStringList("property");
        if (m_open.contains(type.name))
            node.fail(Tr::tr("the class \"%1\" contains itself").arg(type.name));
        m_open.append(type.name);
        for (const JsonNode& member : node["members"].items())
            setProperty(type.members, readProperty(member, member["propertyType"].textOr({}),
                                                   int(m_open.size())));
        m_open.removeLast();
        return type;
    }

    Property readProperty(const JsonNode& node, const QString& customType, int depth)
    {
        // Classes that each use the next one many times would need memory without end.
        constexpr int maximumMembers = 100'000;
        if (depth > limits::propertyDepth)
            node.fail(Tr::tr("properties are nested deeper than the limit of %1")
                          .arg(limits::propertyDepth));
        if (++m_memberCount > maximumMembers)
            node.fail(
                Tr::tr("the classes have more members than the limit of %1").arg(maximumMembers));
        Property property{.name = node["name"].textOr({}),
                          .type = node["type"].exists()
                                      ? node["type"].oneOf<Property::Type>(propertyTypeNames)
                                      : Property::Type::String,
                          .customType = customType};
        if (const auto found = m_nodes.constFind(customType);
            found != m_nodes.cend() && property.type == Property::Type::Class) {
            const Properties members = readType(*found).members;
            property.members = {members.begin(), members.end()};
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
    /// The classes that are being read, outermost first.
    QStringList m_open;
    int m_memberCount = 0;
};

} // namespace

QStringList projectFilesFor(QDir folder)
{
    QStringList paths;
    do {
        for (const QString& name : folder.entryList({"*.tiled-project"}, QDir::Files, QDir::Name))
            paths.append(folder.absoluteFilePath(name));
    } while (paths.isEmpty() && !folder.isRoot() && folder.cdUp());
    return paths;
}

QList<PropertyType> readPropertyTypes(const QDir& folder, QStringList& warnings)
{
    QList<PropertyType> types;
    for (const QString& path : projectFilesFor(folder)) {
        try {
            types += aboutFile(path, [&] {
                return TypeReader(JsonNode::parse(readFile(path)), QFileInfo(path).dir()).readAll();
            });
        } catch (const Error& error) {
            warnings
                << Tr::tr("the classes of the Tiled project are not used: %1").arg(error.message());
        }
    }
    return types;
}

} // namespace mapwright::tiled
