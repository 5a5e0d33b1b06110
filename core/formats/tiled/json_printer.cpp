#include "core/error.h"
#include "core/formats/json_node.h"
#include "core/formats/tiled/syntax.h"
#include "core/model/lookup.h"
#include "core/tr.h"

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

/// The members of a class are bare values, while the items of a list keep their types.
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

/// One JSON object. What may be large goes in as ready-made text, because a QJsonArray of millions
/// of numbers takes many times the time and memory.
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
    }

    void set(const QString& key, const QJsonValue& value) { m_small[key] = value; }

    QByteArray bytes() const
    {
        QByteArray text = QJsonDocument(m_small).toJson(QJsonDocument::Compact).chopped(1);
        const auto startMember = [&](const QString& key) {
            text += (text.size() > 1 ? ",\"" : "\"") + key.toLatin1() + "\":";
        };
        for (const auto& [key, value] : m_large.asKeyValueRange()) {
            startMember(key);
            text += value;
        }
        for (const auto& [key, items] : m_lists.asKeyValueRange()) {
            startMember(key);
            text += (items.isEmpty() ? "[" : "[\n") + items.join(",\n") + ']';
        }
        text += '}';
        return text;
    }

private:
    void addChild(const Element& parent, const Element& child)
    {
        const ListSpelling* list = findBy(listSpellings(), &ListSpelling::element, child.name);
        if (child.name == u"property")
            m_lists["properties"] +=
                QJsonDocument(propertyAsJson(child)).toJson(QJsonDocument::Compact);
        else if (list)
            m_lists[list->jsonKey] += ObjectPrinter(child).bytes();
        else if (layerElements().contains(child.name) && parent.name != u"tile")
            m_lists["layers"] += ObjectPrinter(child).bytes();
        else if (shapeMarks().contains(child.name))
            m_small[child.name] = true;
        else if (child.has("points"))
            m_small[child.name] = child.value("points");
        else if (child.name == u"image")
            addImage(child);
        else if (child.name == u"data")
            addTileData(child);
        else
            m_large[child.name] = ObjectPrinter(child).bytes();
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
        const auto valueOf = [&](const Element& holder) -> QByteArray {
            return isArray ? "[\n" + holder.content + ']' : '"' + holder.content + '"';
        };
        if (!isArray) {
            m_small["encoding"] = "base64";
            m_small["compression"] = data.text("compression");
        }
        if (!data.content.isEmpty()) {
            m_large["data"] = valueOf(data);
            return;
        }
        QByteArrayList& chunks = m_lists["chunks"];
        for (const Element& chunk : data.children) {
            ObjectPrinter printer(chunk);
            printer.m_large["data"] = valueOf(chunk);
            chunks += printer.bytes();
        }
    }

    QJsonObject m_small;
    QMap<QString, QByteArray> m_large;
    QMap<QString, QByteArrayList> m_lists;
};

} // namespace

QByteArray printJson(const Element& root)
{
    ObjectPrinter printer(root);
    printer.set("type", root.name);
    return printer.bytes() + '\n';
}

} // namespace mapwright::tiled
