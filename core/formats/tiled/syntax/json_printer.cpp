#include "core/base/error.h"
#include "core/base/lookup.h"
#include "core/base/tr.h"
#include "core/formats/json_node.h"
#include "core/formats/tiled/syntax/syntax.h"

#include <QJsonDocument>

namespace mapwright::tiled {

namespace {

QJsonObject attributesAsJson(const Element& element)
{
    QJsonObject json;
    for (const Element::Attribute& attribute : element.attributes)
        json.insert(attribute.name, attribute.value);
    return json;
}

/// Returns a property as JSON. Class members are plain values, but list items keep their types.
QJsonObject propertyAsJson(const Element& property)
{
    QJsonObject json = attributesAsJson(property);
    if (property.text("type") == u"list") {
        json["value"] = toJsonArray(property.children, propertyAsJson);
    } else if (property.text("type") == u"class") {
        QJsonObject members;
        for (const Element& member : property.children)
            members.insert(member.text("name"), propertyAsJson(member).value("value"));
        json["value"] = members;
    }
    return json;
}

/// Prints one JSON object. Large members are written directly as text, because a QJsonArray with
/// millions of numbers needs many times more time and memory.
class ObjectPrinter {
public:
    explicit ObjectPrinter(const Element& element) : m_small(attributesAsJson(element))
    {
        static const QMultiHash<QString, QString> listsEvenIfEmpty{
            {"map", "layers"},          {"map", "tilesets"},   {"group", "layers"},
            {"objectgroup", "objects"}, {"wangset", "colors"}, {"wangset", "wangtiles"}};
        for (const QString& key : listsEvenIfEmpty.values(element.name))
            m_lists[key] = {};
        if (const qsizetype kind = layerElements().indexOf(element.name); kind >= 0)
            m_small["type"] = layerJsonTypes()[kind];
        if (element.name == u"imagelayer")
            m_small["image"] = "";
        else if (element.name == u"text")
            m_small["text"] = QString::fromUtf8(element.content);
        for (const Element& child : element.children)
            addChild(element, child);
        if (element.objects)
            m_lists["objects"] += printingObjectsOf(element);
    }

    void set(const QString& key, const QJsonValue& value) { m_small[key] = value; }

    void print(const ByteSink& sink) const
    {
        sink(QJsonDocument(m_small).toJson(QJsonDocument::Compact).chopped(1));
        bool isFirst = m_small.isEmpty();
        const auto startMember = [&](const QString& key) {
            sink((std::exchange(isFirst, false) ? "\"" : ",\"") + key.toLatin1() + "\":");
        };
        for (const auto& [key, value] : m_large.asKeyValueRange()) {
            startMember(key);
            value(sink);
        }
        for (const auto& [key, items] : m_lists.asKeyValueRange()) {
            startMember(key);
            sink("[");
            for (const ByteSource& item : items) {
                sink(&item == items.constData() ? "\n" : ",\n");
                item(sink);
            }
            sink("]");
        }
        sink("}");
    }

private:
    static ByteSource printing(const Element& element)
    {
        return [&element](const ByteSink& sink) { ObjectPrinter(element).print(sink); };
    }

    /// Prints the items of the list, of which there is at least one.
    static ByteSource printingObjectsOf(const Element& layer)
    {
        return [&layer](const ByteSink& sink) {
            bool isFirst = true;
            layer.objects([&](const Element& object) {
                if (!std::exchange(isFirst, false))
                    sink(",\n");
                ObjectPrinter(object).print(sink);
            });
        };
    }

    void addChild(const Element& parent, const Element& child)
    {
        const ListSyntax* list = findBy(listSpellings(), &ListSyntax::element, child.name);
        if (child.name == u"property")
            m_lists["properties"] +=
                sourceOf(QJsonDocument(propertyAsJson(child)).toJson(QJsonDocument::Compact));
        else if (list && parent.name != u"template")
            m_lists[list->jsonKey] += printing(child);
        else if (layerElements().contains(child.name) && parent.name != u"tile")
            m_lists["layers"] += printing(child);
        else if (shapeMarks().contains(child.name))
            m_small[child.name] = true;
        else if (child.has("points"))
            m_small[child.name] = child.value("points");
        else if (child.name == u"image")
            addImage(child);
        else if (child.name == u"data")
            addTileData(child);
        else
            m_large[child.name] = printing(child);
    }

    void addImage(const Element& image)
    {
        if (image.child("data"))
            throw Error(Tr::tr("JSON cannot hold an image that has no file"));
        for (const auto& [key, attribute] : imageKeys()) {
            if (image.has(attribute))
                m_small[key] = image.value(attribute);
        }
    }

    void addTileData(const Element& data)
    {
        const bool isArray = data.text("encoding") == u"csv";
        const auto valueOf = [isArray](const Element& holder) -> ByteSource {
            return [isArray, &holder](const ByteSink& sink) {
                sink(isArray ? "[\n" : "\"");
                (holder.tileData ? holder.tileData : sourceOf(holder.content))(sink);
                sink(isArray ? "]" : "\"");
            };
        };
        if (!isArray) {
            m_small["encoding"] = "base64";
            m_small["compression"] = data.text("compression");
        }
        if (data.tileData) {
            m_large["data"] = valueOf(data);
            return;
        }
        QList<ByteSource>& chunks = m_lists["chunks"];
        for (const Element& chunk : data.children) {
            ObjectPrinter printer(chunk);
            printer.m_large["data"] = valueOf(chunk);
            chunks += [printer](const ByteSink& sink) { printer.print(sink); };
        }
    }

    QJsonObject m_small;
    QMap<QString, ByteSource> m_large;
    QMap<QString, QList<ByteSource>> m_lists;
};

} // namespace

void printJson(const Element& root, const ByteSink& sink)
{
    ObjectPrinter printer(root);
    printer.set("type", root.name);
    printer.print(sink);
    sink("\n");
}

} // namespace mapwright::tiled
