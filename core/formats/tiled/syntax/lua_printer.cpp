#include "core/formats/tiled/syntax/lua_table.h"
#include "core/formats/tiled/syntax/syntax.h"

#include <QColor>
#include <QJsonArray>
#include <QJsonObject>
#include <span>

namespace mapwright::tiled {

namespace {

/// LuaJIT allows 65,536 tables and names in one function. A map that may have more gets its
/// lists of objects and tiles in parts of this many, each made by a function of its own.
constexpr qsizetype tablesPerFunction = 20'000;

constexpr auto joinSource =
    R"(-- LuaJIT limits the tables of one function, so long lists come in parts.
local function join(parts)
  local all = {}
  for _, part in ipairs(parts) do
    for _, item in ipairs(part()) do all[#all + 1] = item end
  end
  return all
end

)";

/// Returns at least the number of constants that the element takes.
qsizetype tableCountOf(const Element& element)
{
    qsizetype count = 2 + element.value("points").toArray().size();
    for (const Element& child : element.children)
        count += tableCountOf(child);
    return count;
}

/// What Tiled's Lua form does with the attributes of one kind of element.
struct LuaSpelling {
    QStringList omitted;
    /// Values that are written even if the element lacks them.
    QList<std::pair<QString, QJsonValue>> defaults;
};

const LuaSpelling& luaSpellingOf(const Element& element)
{
    static const QList<std::pair<QString, QJsonValue>> ofLayer{{"id", 0},        {"class", ""},
                                                               {"offsetx", 0},   {"offsety", 0},
                                                               {"parallaxx", 1}, {"parallaxy", 1}};
    static const QHash<QString, LuaSpelling> spellings{
        {"map",
         {{"infinite", "compressionlevel", "parallaxoriginx", "parallaxoriginy"},
          {{"luaversion", "5.1"}, {"class", ""}}}},
        {"tileset",
         {{},
          {{"class", ""},
           {"objectalignment", "unspecified"},
           {"tilerendersize", "tile"},
           {"fillmode", "stretch"}}}},
        {"wangset", {{"type"}, {{"class", ""}}}},
        {"wangcolor", {{}, {{"class", ""}}}},
        {"layer", {{"locked"}, ofLayer}},
        {"objectgroup", {{"locked", "x", "y", "color"}, ofLayer}},
        {"imagelayer",
         {{"locked", "x", "y"},
          ofLayer + decltype(ofLayer){{"repeatx", false}, {"repeaty", false}}}},
        {"group", {{"locked", "x", "y"}, ofLayer}},
        {"object", {{}, {{"id", 0}, {"opacity", 1}}}},
        {"text", {}},
        {"tile", {}},
    };
    return *spellings.constFind(element.name);
}

QByteArray luaColour(const QColor& colour)
{
    QList<std::pair<QByteArray, QByteArray>> channels;
    for (const int channel : {colour.red(), colour.green(), colour.blue(), colour.alpha()})
        channels.emplace_back(QByteArray(), QByteArray::number(channel));
    return luaLine(colour.alpha() == 255 ? channels.first(3) : channels);
}

/// Returns the attributes of an element that has no children, on one line.
QByteArray luaLineOf(const Element& element)
{
    QList<std::pair<QByteArray, QByteArray>> items;
    for (const Element::Attribute& attribute : element.attributes) {
        QList<std::pair<QByteArray, QByteArray>> list;
        for (const QJsonValue item : attribute.value.toArray())
            list.emplace_back(QByteArray(), luaLiteral(item));
        items.emplace_back(attribute.name.toLatin1(),
                           attribute.value.isArray() ? luaLine(list) : luaLiteral(attribute.value));
    }
    return luaLine(items);
}

QByteArray luaPoint(const QJsonValue& x, const QJsonValue& y)
{
    return luaLine({{"x", luaLiteral(x)}, {"y", luaLiteral(y)}});
}

void addLuaAttributes(LuaTable& table, const Element& element)
{
    const LuaSpelling& spelling = luaSpellingOf(element);
    for (const Element::Attribute& attribute : element.attributes) {
        if (spelling.omitted.contains(attribute.name))
            continue;
        table.addSource(attribute.name.toLatin1(), attribute.name.endsWith(u"color")
                                                       ? luaColour(element.colour(attribute.name))
                                                       : luaLiteral(attribute.value));
    }
    for (const auto& [key, value] : spelling.defaults) {
        if (element.value(key).isUndefined())
            table.add(key.toLatin1(), value);
    }
}

/// Adds the properties of an element, or the members or items of a property.
void addLuaMembers(LuaTable& table, const Element& owner)
{
    for (const Element* member : owner.all({"property", "item"})) {
        const QByteArray key = member->name == u"item"
                                   ? QByteArray()
                                   : QByteArray('[' + luaLiteral(member->value("name")) + ']');
        const QString type = member->text("type");
        if (type == u"class" || type == u"list")
            table.addTable(key, [&](LuaTable& members) { addLuaMembers(members, *member); });
        else if (type == u"object")
            table.addSource(key, luaLine({{"id", luaLiteral(member->value("value"))}}));
        else if (type == u"string" && member->value("value").isNull())
            table.add(key, "");
        else
            table.add(key, member->value("value"));
    }
}

void addLuaProperties(LuaTable& table, const Element& owner)
{
    table.addTable("properties", [&](LuaTable& members) { addLuaMembers(members, owner); });
}

void addLuaImage(LuaTable& table, const Element& owner, const QByteArray& sizePrefix)
{
    const Element* image = owner.child("image");
    if (!image)
        return;
    table.add("image", image->value("source"));
    if (image->has("width") && !owner.has("width")) {
        table.add(sizePrefix + "width", image->value("width"));
        table.add(sizePrefix + "height", image->value("height"));
    }
}

void addLuaLines(LuaTable& table, const QByteArray& key, const std::vector<const Element*>& items)
{
    table.addTable(key, [&](LuaTable& list) {
        for (const Element* item : items)
            list.addSource({}, luaLineOf(*item));
    });
}

void fillLuaObject(LuaTable& table, const Element& object)
{
    addLuaAttributes(table, object);
    const std::vector<const Element*> shapes =
        object.all(shapeMarks() + QStringList{"polygon", "polyline", "text"});
    const Element* shape = shapes.empty() ? nullptr : shapes.front();
    table.add("shape", shape ? shape->name : QString("rectangle"));
    if (shape && shape->name == u"text") {
        table.add("text", QString::fromUtf8(shape->content));
        addLuaAttributes(table, *shape);
    } else if (shape && shape->has("points")) {
        table.addTable(shape->name.toLatin1(), [&](LuaTable& points) {
            for (const QJsonValue point : shape->value("points").toArray())
                points.addSource({}, luaPoint(point["x"], point["y"]));
        });
    }
    addLuaProperties(table, object);
}

class LuaPrinter {
public:
    LuaPrinter(const Element& map, const ByteSink& sink)
        : m_map(map), m_sink(sink), m_splitsLists(tableCountOf(map) > 3 * tablesPerFunction)
    {
    }

    void print()
    {
        if (m_splitsLists)
            m_sink(joinSource);
        m_sink("return ");
        LuaTable table(m_sink);
        addLuaAttributes(table, m_map);
        if (m_map.has("parallaxoriginx") || m_map.has("parallaxoriginy"))
            table.addSource("parallaxorigin", luaPoint(m_map.numberOr("parallaxoriginx", 0),
                                                       m_map.numberOr("parallaxoriginy", 0)));
        addLuaProperties(table, m_map);
        addList(table, "tilesets", m_map.all({"tileset"}), &LuaPrinter::fillTileset);
        addList(table, "layers", m_map.all(layerElements()), &LuaPrinter::fillLayer);
        table.close();
        m_sink("\n");
    }

private:
    using Elements = std::span<const Element* const>;
    using Fill = std::function<void(LuaPrinter&, LuaTable&, const Element&)>;

    void addList(LuaTable& table, const QByteArray& key, Elements items, const Fill& fill)
    {
        table.addTable(key, [&](LuaTable& list) { addItems(list, items, fill); });
    }

    void addItems(LuaTable& list, Elements items, const Fill& fill)
    {
        for (const Element* item : items)
            list.addTable({}, [&](LuaTable& members) { fill(*this, members, *item); });
    }

    /// Works like addList(), but in parts if the map is large.
    void addLongList(LuaTable& table, const QByteArray& key, Elements items, const Fill& fill)
    {
        if (!m_splitsLists || items.empty()) {
            addList(table, key, items, fill);
            return;
        }
        table.addSource(key, "join ");
        table.printTable([&](LuaTable& parts) {
            while (!items.empty()) {
                std::size_t length = 0;
                for (qsizetype tables = 0; length < items.size() && tables < tablesPerFunction;)
                    tables += tableCountOf(*items[length++]);
                parts.addSource({}, "function() return ");
                parts.printTable(
                    [&](LuaTable& list) { addItems(list, items.first(length), fill); });
                m_sink(" end");
                items = items.subspan(length);
            }
        });
    }

    void fillTileset(LuaTable& table, const Element& tileset)
    {
        addLuaAttributes(table, tileset);
        addLuaImage(table, tileset, "image");
        const Element* offset = tileset.child("tileoffset");
        table.addSource("tileoffset", offset ? luaLineOf(*offset) : luaPoint(0, 0));
        const Element plainGrid{"grid",
                                {{"orientation", "orthogonal"},
                                 {"width", tileset.value("tilewidth")},
                                 {"height", tileset.value("tileheight")}}};
        const Element* grid = tileset.child("grid");
        table.addSource("grid", luaLineOf(grid ? *grid : plainGrid));
        addLuaProperties(table, tileset);
        addList(table, "wangsets", tileset.all({"wangset"}), &LuaPrinter::fillWangSet);
        addLongList(table, "tiles", tileset.all({"tile"}), &LuaPrinter::fillTile);
    }

    void fillWangSet(LuaTable& table, const Element& set)
    {
        addLuaAttributes(table, set);
        table.add("wangsettype", set.value("type"));
        addLuaProperties(table, set);
        addList(table, "colors", set.all({"wangcolor"}),
                [](LuaPrinter&, LuaTable& members, const Element& colour) {
                    addLuaAttributes(members, colour);
                    addLuaProperties(members, colour);
                });
        addLuaLines(table, "wangtiles", set.all({"wangtile"}));
    }

    void fillTile(LuaTable& table, const Element& tile)
    {
        addLuaAttributes(table, tile);
        if (tile.child("property"))
            addLuaProperties(table, tile);
        addLuaImage(table, tile, {});
        if (const Element* shapes = tile.child("objectgroup"))
            table.addTable("objectGroup", [&](LuaTable& members) { fillLayer(members, *shapes); });
        if (tile.child("frame"))
            addLuaLines(table, "animation", tile.all({"frame"}));
    }

    void fillLayer(LuaTable& table, const Element& layer)
    {
        table.add("type", layerJsonTypes()[layerElements().indexOf(layer.name)]);
        addLuaAttributes(table, layer);
        addLuaProperties(table, layer);
        if (const Element* data = layer.child("data")) {
            addTileData(table, *data);
        } else if (layer.name == u"objectgroup") {
            addLongList(table, "objects", layer.all({"object"}),
                        [](LuaPrinter&, LuaTable& members, const Element& object) {
                            fillLuaObject(members, object);
                        });
        } else if (layer.name == u"imagelayer") {
            const Element* image = layer.child("image");
            table.add("image", image ? image->text("source") : QString());
        } else {
            addList(table, "layers", layer.all(layerElements()), &LuaPrinter::fillLayer);
        }
    }

    void addTileData(LuaTable& table, const Element& data)
    {
        const bool isList = data.text("encoding") == u"csv";
        table.add("encoding", isList ? "lua" : "base64");
        if (data.has("compression"))
            table.add("compression", data.value("compression"));
        table.addSource("data", isList ? "{\n" : "\"");
        data.tileData(m_sink);
        m_sink(isList ? "}" : "\"");
    }

    const Element& m_map;
    const ByteSink& m_sink;
    bool m_splitsLists;
};

} // namespace

void printLua(const Element& map, const ByteSink& sink)
{
    LuaPrinter(map, sink).print();
}

} // namespace mapwright::tiled
