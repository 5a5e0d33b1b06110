#include "core/formats/tiled/world_file.h"

#include "core/base/file_io.h"
#include "core/base/limits.h"
#include "core/base/text_file.h"
#include "core/base/tr.h"
#include "core/formats/json_node.h"
#include "core/formats/paths.h"
#include "core/formats/tiled/syntax/lua_table.h"
#include <QDir>
#include <QFileInfo>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QSet>

namespace mapwright {

namespace {

constexpr int maximumWorldMaps = 10'000;
constexpr int maximumWorldPatterns = 100;

[[noreturn]] void refuseMoreMaps(const JsonNode& node)
{
    node.fail(Tr::tr("the world has more maps than the limit of %1").arg(maximumWorldMaps));
}

int worldPixelsIn(const JsonNode& node, int missing)
{
    return qRound(node.numberOr(missing, -limits::worldReach, limits::worldReach));
}

class WorldFileReader {
public:
    explicit WorldFileReader(const QString& path) : m_folder(QFileInfo(path).absoluteDir()) {}

    const QList<WorldEntry>& entries() const { return m_entries; }

    void readMap(const JsonNode& map)
    {
        const JsonNode name = map["fileName"];
        const WorldEntry entry{resolvePath(name.word().replace(u'\\', u'/'), m_folder),
                               {worldPixelsIn(map["x"], 0), worldPixelsIn(map["y"], 0)}};
        if (!QFileInfo(entry.path).isFile())
            name.warn(Tr::tr("the map %1 is missing, so it is left out")
                          .arg(QDir::toNativeSeparators(entry.path)));
        else if (!add(entry, map))
            name.warn(Tr::tr("%1 is in the world twice, and only its first place is kept")
                          .arg(name.text()));
    }

    void readPattern(const JsonNode& pattern)
    {
        // Some expressions take exponential time. A sound one needs far fewer steps for a name.
        const QRegularExpression names("(*LIMIT_MATCH=100000)" + pattern["regexp"].word());
        if (!names.isValid())
            pattern["regexp"].fail(names.errorString());
        if (names.captureCount() != 2)
            pattern["regexp"].fail(
                Tr::tr("expected %1")
                    .arg(Tr::tr("two groups in parentheses, for the column and the row")));
        const Axis x = axisOf(pattern, u'X');
        const Axis y = axisOf(pattern, u'Y');
        bool hasMatched = false;
        for (const QString& name : mapNames()) {
            static const QRegularExpression backup(R"(\.backup\d+\.\w+$)");
            const QRegularExpressionMatch match = names.match(name);
            if (!match.isValid())
                pattern["regexp"].fail(
                    Tr::tr("it takes too many steps to compare with the name %1").arg(name));
            if (!match.hasMatch() || name.contains(backup))
                continue;
            hasMatched = true;
            const std::optional<int> left = x.pixelsAt(match.captured(1));
            const std::optional<int> top = y.pixelsAt(match.captured(2));
            if (!left || !top)
                pattern.fail(Tr::tr("the name %1 gives no place within %2 pixels of the origin")
                                 .arg(name, QString::number(limits::worldReach)));
            add({m_folder.filePath(name), {left.value_or(0), top.value_or(0)}}, pattern);
        }
        if (!hasMatched)
            pattern["regexp"].warn(Tr::tr("no map in the world's folder has such a name"));
    }

private:
    struct Axis {
        int multiplier = 1;
        int offset = 0;

        std::optional<int> pixelsAt(const QString& index) const
        {
            bool isNumber = false;
            const qint64 pixels = qint64{index.toInt(&isNumber)} * multiplier + offset;
            return isNumber && std::abs(pixels) <= limits::worldReach ? std::optional(int(pixels))
                                                                      : std::nullopt;
        }
    };

    const QStringList& mapNames()
    {
        if (m_mapNames.isEmpty())
            m_mapNames = m_folder.entryList({"*.tmx", "*.tmj", "*.json"}, QDir::Files, QDir::Name);
        return m_mapNames;
    }

    static Axis axisOf(const JsonNode& pattern, QChar letter)
    {
        const JsonNode multiplier = pattern[QString("multiplier") + letter];
        const Axis axis{worldPixelsIn(multiplier, 1),
                        worldPixelsIn(pattern[QString("offset") + letter], 0)};
        if (axis.multiplier == 0)
            multiplier.fail(Tr::tr("expected %1").arg(Tr::tr("a number other than 0")));
        return axis;
    }

    /// Returns false if the map is there already.
    bool add(const WorldEntry& entry, const JsonNode& node)
    {
        if (m_files.contains(realPathOf(entry.path)))
            return false;
        if (m_entries.size() == maximumWorldMaps)
            refuseMoreMaps(node);
        m_files.insert(realPathOf(entry.path));
        m_entries.append(entry);
        return true;
    }

    QDir m_folder;
    QStringList m_mapNames;
    QList<WorldEntry> m_entries;
    QSet<QString> m_files;
};

} // namespace

QList<WorldEntry> readWorldFile(const QString& path, QStringList& warnings)
{
    const JsonNode root = JsonNode::parse(readSmallFile(path));
    if (!root["maps"].exists() && !root["patterns"].exists())
        root.fail(Tr::tr("this is not a Tiled world: it has no maps and no patterns"));
    if (root["maps"].value().toArray().size() > maximumWorldMaps)
        refuseMoreMaps(root["maps"]);
    if (root["patterns"].value().toArray().size() > maximumWorldPatterns)
        root["patterns"].fail(
            Tr::tr("the world has more patterns than the limit of %1").arg(maximumWorldPatterns));
    WorldFileReader reader(path);
    for (const JsonNode& map : root["maps"].items())
        reader.readMap(map);
    for (const JsonNode& pattern : root["patterns"].items())
        reader.readPattern(pattern);
    if (reader.entries().isEmpty())
        root.fail(
            (QStringList{Tr::tr("the world has no map")} + root.warnings().mid(0, 1)).join("; "));
    if (!root["properties"].items().isEmpty())
        root["properties"].warn(Tr::tr("a world's own properties are not kept"));
    warnings += root.warnings();
    return reader.entries();
}

QByteArray worldFileFor(const QList<WorldEntry>& entries)
{
    const QJsonArray maps = toJsonArray(entries, [](const WorldEntry& entry) {
        return QJsonObject{{"fileName", QFileInfo(entry.path).fileName()},
                           {"x", entry.position.x()},
                           {"y", entry.position.y()},
                           {"width", entry.size.width()},
                           {"height", entry.size.height()}};
    });
    return QJsonDocument(
               QJsonObject{{"maps", maps}, {"onlyShowAdjacentMaps", false}, {"type", "world"}})
        .toJson();
}

QByteArray luaWorldFor(const QList<WorldEntry>& entries)
{
    QByteArray text = "return {\n  type = \"world\",\n  maps = {\n";
    for (const WorldEntry& entry : entries) {
        text += "    " +
                tiled::luaLine({{"fileName", tiled::luaLiteral(QFileInfo(entry.path).fileName())},
                                {"x", QByteArray::number(entry.position.x())},
                                {"y", QByteArray::number(entry.position.y())},
                                {"width", QByteArray::number(entry.size.width())},
                                {"height", QByteArray::number(entry.size.height())}}) +
                ",\n";
    }
    return text + "  }\n}\n";
}

} // namespace mapwright
