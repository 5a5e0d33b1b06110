#include "tests/fuzz/seed_parts.h"
#include "core/base/file_io.h"
#include "tests/core/fixtures.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QXmlStreamReader>

namespace mapwright::test {

QByteArrayList filesIn(const QDir& folder, const QStringList& patterns)
{
    QByteArrayList files;
    for (const QString& name : folder.entryList(patterns, QDir::Files))
        files.append(readFile(folder.filePath(name)));
    return files;
}

QJsonObject jsonIn(const QByteArray& bytes)
{
    return QJsonDocument::fromJson(bytes).object();
}

QByteArray compact(const QJsonObject& json)
{
    return QJsonDocument(json).toJson(QJsonDocument::Compact);
}

QJsonObject with(QJsonObject json, const QJsonObject& members)
{
    for (const QString& key : members.keys())
        json[key] = members[key];
    return json;
}

QList<QJsonObject> membersOf(const QJsonObject& json, const QJsonObject& frame)
{
    QList<QJsonObject> members;
    for (const QString& key : json.keys()) {
        if (frame.contains(key))
            continue;
        if (!json[key][0].isObject())
            members.append(QJsonObject{{key, json[key]}});
        for (const QJsonValue item : json[key].toArray()) {
            if (item.isObject())
                members.append(QJsonObject{{key, QJsonArray{item}}});
        }
    }
    return members;
}

QByteArrayList xmlPartsOf(const QByteArray& bytes)
{
    const QString text = QString::fromUtf8(bytes);
    QXmlStreamReader xml(text);
    if (!xml.readNextStartElement())
        return {};
    const QString end = "</" + xml.name().toString() + u'>';
    qsizetype start = xml.characterOffset();
    const QString head = text.first(start);
    QByteArrayList parts;
    while (xml.readNextStartElement()) {
        xml.skipCurrentElement();
        parts.append(
            QString(head + text.sliced(start, xml.characterOffset() - start) + end).toUtf8());
        start = xml.characterOffset();
    }
    return parts;
}

AcceptedSeeds::AcceptedSeeds(QString path, std::function<void()> read)
    : m_path(std::move(path)), m_read(std::move(read))
{
}

void AcceptedSeeds::addFirstOf(const QByteArrayList& candidates)
{
    for (const QByteArray& candidate : candidates) {
        QByteArray shape = candidate;
        shape.removeIf([](char byte) { return byte >= '0' && byte <= '9'; });
        if (m_shapes.contains(shape))
            return;
        // Not writeFile(), which waits for the disk.
        if (QFile file(m_path); file.open(QIODevice::WriteOnly))
            file.write(candidate);
        if (errorOf(m_read).isEmpty()) {
            m_seeds.append(candidate);
            m_shapes.insert(shape);
            return;
        }
    }
}

} // namespace mapwright::test
