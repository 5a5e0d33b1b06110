#pragma once

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/formats/json_node.h"
#include "core/formats/paths.h"
#include "core/formats/project/grid_json.h"
#include "core/formats/project/object_json.h"
#include "core/model/recipe.h"

#include <tuple>

#include <QJsonDocument>

/// How structs map to JSON in projects, presets, prefabs and themes. A Record lists a struct's
/// fields once, for both writing and reading.
///
/// A codec has `write(value, folder)`, which returns JSON, and `read(node, folder)`, which
/// validates the JSON and returns the value. `folder` is the folder of the project file.
namespace mapwright::fields {

/// A codec made of two functions. Each may omit the folder parameter.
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
inline constexpr Codec word{[](const QString& value) { return value; },
                            [](const JsonNode& node) { return node.word(); }};
inline constexpr Codec texts{
    [](const QStringList& value) { return QJsonArray::fromStringList(value); },
    [](const JsonNode& node) { return node.texts(); }};
/// A seed or a checksum is stored as a string, because a JSON number would lose its low bits.
inline constexpr Codec seed{
    [](quint64 value) { return QString::number(value); },
    [](const JsonNode& node) {
        const std::optional<quint64> value = parseSeed(node.value().toString());
        if (!value)
            node.fail(Tr::tr("expected %1").arg(Tr::tr("an unsigned 64-bit number in quotes")));
        return *value;
    }};
inline constexpr Codec tile{writeTile, readTile};
inline constexpr Codec objects{writeObjects, readObjects};
inline constexpr Codec flag{[](bool value) { return value; },
                            [](const JsonNode& node) { return node.flagOr(false); }};
inline constexpr Codec path{writePath, readPath};
inline constexpr Codec properties{writeProperties, readProperties};
inline constexpr Codec colour{[](const QColor& value) { return value.name(QColor::HexArgb); },
                              [](const JsonNode& node) { return node.colour(); }};
inline constexpr Codec opaqueColour{[](const QColor& value) { return value.name(); },
                                    [](const JsonNode& node) { return node.colour(); }};
/// JSON that is stored as it is. It is a string, so that a merge cannot mix two versions of it.
inline constexpr Codec foreignJson{
    [](const QJsonObject& value) {
        return QString::fromUtf8(QJsonDocument(value).toJson(QJsonDocument::Compact));
    },
    [](const JsonNode& node) {
        const QJsonDocument document = QJsonDocument::fromJson(node.text().toUtf8());
        if (!document.isObject())
            node.fail(Tr::tr("expected %1").arg(Tr::tr("an object")));
        return document.object();
    }};
inline constexpr Codec bytes{
    [](const QByteArray& value) { return QString::fromLatin1(value.toBase64()); },
    [](const JsonNode& node) { return QByteArray::fromBase64(node.text().toLatin1()); }};
inline constexpr Codec rect{
    [](const QRect& value) {
        return QJsonArray{value.x(), value.y(), value.width(), value.height()};
    },
    [](const JsonNode& node) { return node.rect(limits::imageSide); }};

constexpr auto whole(int minimum, int maximum)
{
    return Codec{[](int value) { return value; },
                 [=](const JsonNode& node) { return node.integer(minimum, maximum); }};
}

constexpr auto real(double minimum = -anyNumber, double maximum = anyNumber)
{
    return Codec{[](double value) { return value; },
                 [=](const JsonNode& node) { return node.number(minimum, maximum); }};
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

constexpr auto size(int minimum, int maximum)
{
    return Codec{[](QSizeF value) { return toJson(value); },
                 [=](const JsonNode& node) { return node.size(maximum, minimum); }};
}

/// Returns a codec for an enum. `names` must be in the order of the enumerators.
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

/// Returns a codec for an object with arbitrary string keys.
template <typename Item>
auto byKey(const Item& item)
{
    using Value = decltype(item.read(std::declval<JsonNode>(), {}));
    return Codec{[=](const QMap<QString, Value>& values, const QDir& folder) {
                     QJsonObject json;
                     for (const auto& [key, value] : values.asKeyValueRange())
                         json.insert(key, item.write(value, folder));
                     return json;
                 },
                 [=](const JsonNode& node, const QDir& folder) {
                     QMap<QString, Value> values;
                     for (const QString& key : node.keys())
                         values[key] = item.read(node[key], folder);
                     return values;
                 }};
}

/// Returns a codec that calls `check(value, node)` after `item` has read a value. `check` may
/// modify the value, and reports errors through the node.
template <typename Item, typename Check>
auto checked(const Item& item, const Check& check)
{
    using Value = decltype(item.read(std::declval<JsonNode>(), {}));
    return Codec{[=](const Value& value, const QDir& folder) { return item.write(value, folder); },
                 [=](const JsonNode& node, const QDir& folder) {
                     Value value = item.read(node, folder);
                     check(value, node);
                     return value;
                 }};
}

/// Returns a codec for an object whose keys are numbers from 0 to the maximum tile index. `refusal`
/// returns the error message for any other key.
template <typename Item>
auto byNumber(const Item& item, QString (*refusal)())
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
                             node[key].fail(refusal());
                         values[index] = item.read(node[key], folder);
                     }
                     return values;
                 }};
}

/// Returns a codec for a std::optional member whose default is nullopt.
template <typename Item>
auto optional(const Item& item)
{
    using Value = decltype(item.read(std::declval<JsonNode>(), {}));
    return Codec{[=](const std::optional<Value>& value, const QDir& folder) {
                     return value ? item.write(*value, folder) : QJsonValue();
                 },
                 [=](const JsonNode& node, const QDir& folder) { return item.read(node, folder); }};
}

enum class Presence {
    /// Omitted when it has its default value.
    Optional,
    /// Always written, but may be missing when read.
    Written,
    /// Always written, and a file without it is rejected.
    Required,
};
using enum Presence;

/// One member of a struct, under one key.
template <typename Struct, typename Value, typename ValueCodec>
struct Field {
    using Owner = Struct;

    const char* key;
    Value Owner::*member;
    ValueCodec codec;
    Presence presence = Optional;

    void write(QJsonObject& json, const Owner& owner, const Owner& defaults,
               const QDir& folder) const
    {
        if (presence != Optional || owner.*member != defaults.*member)
            json.insert(key, codec.write(owner.*member, folder));
    }

    void read(Owner& owner, const JsonNode& node, const QDir& folder) const
    {
        if (const JsonNode part = node[key]; part.exists() || presence == Required)
            owner.*member = codec.read(part, folder);
    }
};

template <typename Owner, typename Value, typename ValueCodec>
Field(const char*, Value Owner::*, ValueCodec, Presence = Optional)
    -> Field<Owner, Value, ValueCodec>;

/// A struct member whose fields are stored directly in its owner's JSON object.
template <typename Struct, typename Value, typename ValueRecord>
struct Flattened {
    using Owner = Struct;

    Value Owner::*member;
    ValueRecord record;

    void write(QJsonObject& json, const Owner& owner, const Owner& /*defaults*/,
               const QDir& folder) const
    {
        record.writeInto(json, owner.*member, folder);
    }

    void read(Owner& owner, const JsonNode& node, const QDir& folder) const
    {
        record.readInto(owner.*member, node, folder);
    }
};

template <typename Owner, typename Value, typename ValueRecord>
Flattened(Value Owner::*, ValueRecord) -> Flattened<Owner, Value, ValueRecord>;

/// The codec of a struct, made of Field and Flattened members.
template <typename First, typename... Others>
class Record {
public:
    using Owner = typename First::Owner;

    explicit Record(First first, Others... others)
        : m_fields(std::move(first), std::move(others)...)
    {
    }

    /// Returns a copy that starts reading from `defaults`, and omits those values when writing.
    Record withDefaults(Owner defaults) const
    {
        Record record = *this;
        record.m_defaults = std::move(defaults);
        return record;
    }

    void writeInto(QJsonObject& json, const Owner& owner, const QDir& folder) const
    {
        forEachField([&](const auto& field) { field.write(json, owner, m_defaults, folder); });
    }

    void readInto(Owner& owner, const JsonNode& node, const QDir& folder) const
    {
        forEachField([&](const auto& field) { field.read(owner, node, folder); });
    }

    QJsonObject write(const Owner& owner, const QDir& folder) const
    {
        QJsonObject json;
        writeInto(json, owner, folder);
        return json;
    }

    Owner read(const JsonNode& node, const QDir& folder) const
    {
        Owner owner = m_defaults;
        readInto(owner, node, folder);
        return owner;
    }

private:
    template <typename Visit>
    void forEachField(const Visit& visit) const
    {
        std::apply([&](const auto&... field) { (visit(field), ...); }, m_fields);
    }

    std::tuple<First, Others...> m_fields;
    Owner m_defaults{};
};

} // namespace mapwright::fields
