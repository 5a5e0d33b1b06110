#pragma once

#include "core/formats/json_node.h"
#include "core/formats/object_json.h"
#include "core/model/limits.h"
#include "core/tr.h"

#include <tuple>

/// Describes a struct's place in the project file once, for both writing and reading.
///
/// A codec has `write(value, folder)`, which gives JSON, and `read(node, folder)`, which checks it
/// and gives the value back. `folder` holds the project file.
namespace mapwright::fields {

/// A codec of two functions. Either may leave out the folder.
template <typename Write, typename Read>
struct Codec {
    Write writer;
    Read reader;

    template <typename Value>
    QJsonValue write(const Value& value, const QDir& folder) const
    {
        if constexpr (std::invocable<Write, Value>)
            return writer(value);
        else
            return writer(value, folder);
    }

    auto read(const JsonNode& node, const QDir& folder) const
    {
        if constexpr (std::invocable<Read, JsonNode>)
            return reader(node);
        else
            return reader(node, folder);
    }
};

template <typename Write, typename Read>
Codec(Write, Read) -> Codec<Write, Read>;

inline constexpr double anyNumber = std::numeric_limits<double>::max();

inline constexpr Codec text{[](const QString& value) { return value; },
                            [](const JsonNode& node) { return node.text(); }};
inline constexpr Codec flag{[](bool value) { return value; },
                            [](const JsonNode& node) { return node.flagOr(false); }};
inline constexpr Codec path{writePath, readPath};
inline constexpr Codec properties{writeProperties, readProperties};
inline constexpr Codec colour{[](const QColor& value) { return value.name(QColor::HexArgb); },
                              [](const JsonNode& node) { return node.colour(); }};
inline constexpr Codec bytes{
    [](const QByteArray& value) { return QString::fromLatin1(value.toBase64()); },
    [](const JsonNode& node) { return QByteArray::fromBase64(node.text().toLatin1()); }};
inline constexpr Codec rect{
    [](const QRect& value) {
        return QJsonArray{value.x(), value.y(), value.width(), value.height()};
    },
    [](const JsonNode& node) { return node.rect(limits::imageSide); }};

constexpr auto whole(int least, int greatest)
{
    return Codec{[](int value) { return value; },
                 [=](const JsonNode& node) { return node.integer(least, greatest); }};
}

constexpr auto real(double least = -anyNumber, double greatest = anyNumber)
{
    return Codec{[](double value) { return value; },
                 [=](const JsonNode& node) { return node.number(least, greatest); }};
}

constexpr auto point(int reach)
{
    return Codec{[](QPointF value) { return toJson(value); },
                 [=](const JsonNode& node) { return node.point(reach); }};
}

constexpr auto pointF(double reach = anyNumber)
{
    return Codec{[](QPointF value) { return toJson(value); },
                 [=](const JsonNode& node) { return node.pointF(reach); }};
}

constexpr auto size(int least, int greatest)
{
    return Codec{[](QSizeF value) { return toJson(value); },
                 [=](const JsonNode& node) { return node.size(greatest, least); }};
}

/// `names` are in the order of the enumerators.
template <typename Enum>
auto choice(const QStringList& names)
{
    return Codec{[=](Enum value) { return names[int(value)]; },
                 [=](const JsonNode& node) { return node.oneOf<Enum>(names); }};
}

template <typename Item>
auto listOf(const Item& item)
{
    using Value = decltype(item.read(std::declval<JsonNode>(), {}));
    return Codec{[=](const QList<Value>& values, const QDir& folder) {
                     return toJsonArray(
                         values, [&](const Value& value) { return item.write(value, folder); });
                 },
                 [=](const JsonNode& node, const QDir& folder) {
                     QList<Value> values;
                     for (const JsonNode& each : node.items())
                         values.append(item.read(each, folder));
                     return values;
                 }};
}

/// An object whose keys are the indexes of tiles.
template <typename Item>
auto byTileIndex(const Item& item)
{
    using Value = decltype(item.read(std::declval<JsonNode>(), {}));
    return Codec{[=](const QMap<int, Value>& values, const QDir& folder) {
                     QJsonObject json;
                     for (const auto& [index, value] : values.asKeyValueRange())
                         json.insert(QString::number(index), item.write(value, folder));
                     return json;
                 },
                 [=](const JsonNode& node, const QDir& folder) {
                     QMap<int, Value> values;
                     for (const QString& key : node.keys()) {
                         const int index = key.toInt();
                         if (QString::number(index) != key || index < 0 ||
                             index > TileRef::lastIndex)
                             node[key].fail(Tr::tr("this is not the index of a tile"));
                         values[index] = item.read(node[key], folder);
                     }
                     return values;
                 }};
}

/// For a member whose usual value is none.
template <typename Item>
auto optional(const Item& item)
{
    using Value = decltype(item.read(std::declval<JsonNode>(), {}));
    return Codec{[=](const std::optional<Value>& value, const QDir& folder) {
                     return value ? item.write(*value, folder) : QJsonValue();
                 },
                 [=](const JsonNode& node, const QDir& folder) { return item.read(node, folder); }};
}

template <typename Owner, typename Value, typename ValueCodec>
struct Field {
    const char* key;
    Value Owner::*member;
    ValueCodec codec;
};

template <typename Owner, typename Value, typename ValueCodec>
Field(const char*, Value Owner::*, ValueCodec) -> Field<Owner, Value, ValueCodec>;

/// The codec of a struct. A member that has its default value is left out.
template <typename Owner, typename... Fields>
class Record {
public:
    template <typename... Values, typename... Codecs>
    explicit Record(Field<Owner, Values, Codecs>... members) : m_fields(std::move(members)...)
    {
    }

    void writeInto(QJsonObject& json, const Owner& owner, const QDir& folder) const
    {
        forEachField([&](const auto& field) {
            if (owner.*field.member != m_usual.*field.member)
                json.insert(field.key, field.codec.write(owner.*field.member, folder));
        });
    }

    void readInto(Owner& owner, const JsonNode& node, const QDir& folder) const
    {
        forEachField([&](const auto& field) {
            if (const JsonNode part = node[field.key]; part.exists())
                owner.*field.member = field.codec.read(part, folder);
        });
    }

    QJsonObject write(const Owner& owner, const QDir& folder) const
    {
        QJsonObject json;
        writeInto(json, owner, folder);
        return json;
    }

    Owner read(const JsonNode& node, const QDir& folder) const
    {
        Owner owner{};
        readInto(owner, node, folder);
        return owner;
    }

private:
    template <typename Visit>
    void forEachField(const Visit& visit) const
    {
        std::apply([&](const auto&... field) { (visit(field), ...); }, m_fields);
    }

    std::tuple<Fields...> m_fields;
    Owner m_usual{};
};

template <typename Owner, typename... Values, typename... Codecs>
Record(Field<Owner, Values, Codecs>...) -> Record<Owner, Field<Owner, Values, Codecs>...>;

} // namespace mapwright::fields
