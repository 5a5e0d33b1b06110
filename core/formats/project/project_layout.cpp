#include "core/formats/project/project_layout.h"

#include "core/formats/project/edit_lists.h"

#include <QJsonDocument>

namespace mapwright {

namespace {

QByteArray onOneLine(const QJsonValue& value)
{
    const QByteArray list = QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact);
    return list.sliced(1, list.size() - 2);
}

bool endsInDivider(const QJsonValue& value)
{
    const QJsonArray list = value.toArray();
    return !list.isEmpty() && isDivider(list.last());
}

/// Formats a project file. Git moves lines that are equal on both sides out of a conflict. To keep
/// two new layers complete, a layer's first line has its id and kind, and its last line is a
/// divider.
class ProjectLayout {
public:
    ProjectLayout(const BaseItemExpander& expand, const ByteSink& sink)
        : m_expand(expand), m_sink(sink)
    {
    }

    void finish() { m_sink(m_text + '\n'); }

    void writeObject(const QJsonObject& object, int depth)
    {
        QStringList keys = object.keys();
        std::ranges::stable_partition(keys,
                                      [&](const QString& key) { return !isEditList(object, key); });
        m_text += '{';
        QByteArray separator;
        for (const QString key : {"id", "kind"}) {
            if (keys.removeOne(key)) {
                m_text += separator + onOneLine(key) + ": " + onOneLine(object[key]);
                separator = ", ";
            }
        }
        for (const QString& key : std::as_const(keys)) {
            m_text += std::exchange(separator, ",").trimmed();
            startLine(depth + 1);
            m_text += onOneLine(key) + ": ";
            writeMember(key, object[key], depth + 1);
        }
        if (!keys.isEmpty() && !isEditList(object, keys.last()))
            startLine(depth);
        m_text += '}';
    }

private:
    static bool isEditList(const QJsonObject& object, const QString& key)
    {
        return (key == u"paint" || key == u"tiles" || key == u"locks") &&
               endsInDivider(object[key]);
    }

    void startLine(int depth)
    {
        constexpr qsizetype blockBytes = 1 << 18;
        if (m_text.size() > blockBytes)
            m_sink(std::exchange(m_text, {}));
        m_text.append('\n').append(2 * qsizetype(depth), ' ');
    }

    void writeMember(const QString& key, const QJsonValue& value, int depth)
    {
        const QJsonArray list = value.toArray();
        if (value.isObject())
            writeObject(value.toObject(), depth);
        else if (list.isEmpty() || list.first().isDouble())
            m_text += onOneLine(value);
        else
            writeList(key, list, depth);
    }

    void writeList(const QString& key, const QJsonArray& list, int depth)
    {
        static const QStringList listsOfLargeItems{"levels",     "layers", "steps", "prefabs",
                                                   "tilesets",   "themes", "looks", "wangSets",
                                                   "ruleLayers", "groups"};
        const bool hasLargeItems = listsOfLargeItems.contains(key);
        // Git reports changes to neighbouring lines as a conflict.
        static const QStringList listsWithGaps{"terrains", "entityTypes", "places", "links"};
        const char* between = listsWithGaps.contains(key) ? ",\n" : ",";
        m_text += '[';
        bool isFirst = true;
        const auto writeItem = [&](const QJsonValue& item) {
            const bool needsComma = !std::exchange(isFirst, false);
            if (hasLargeItems && item.isObject()) {
                // With a leading comma, adding an item does not change any line of the previous
                // item.
                startLine(depth);
                m_text += needsComma ? ", " : "  ";
                writeObject(item.toObject(), depth + 1);
            } else {
                m_text += needsComma ? between : "";
                startLine(depth + 1);
                m_text += onOneLine(item);
            }
        };
        for (const QJsonValue item : list) {
            if (key == u"base" && m_expand)
                m_expand(item, writeItem);
            else
                writeItem(item);
        }
        if (!isDivider(list.last()))
            startLine(depth);
        m_text += ']';
    }

    const BaseItemExpander& m_expand;
    const ByteSink& m_sink;
    /// What the sink has not got yet.
    QByteArray m_text;
};

} // namespace

QByteArray layOutProject(const QJsonObject& root)
{
    QByteArray bytes;
    layOutProject(root, {}, [&](QByteArrayView block) { bytes += block; });
    return bytes;
}

void layOutProject(const QJsonObject& root, const BaseItemExpander& expand, const ByteSink& sink)
{
    ProjectLayout layout(expand, sink);
    layout.writeObject(root, 0);
    layout.finish();
}

} // namespace mapwright
