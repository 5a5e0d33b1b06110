#include "tests/fuzz/sandbox.h"
#include "tests/core/tiled_fixtures.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QXmlStreamReader>

namespace mapwright::test {

namespace {

void addJsonTexts(const QJsonValue& value, QStringList& texts)
{
    if (value.isString()) {
        texts.append(value.toString());
    } else if (value.isArray()) {
        for (const QJsonValue item : value.toArray())
            addJsonTexts(item, texts);
    } else if (value.isObject()) {
        for (const QJsonValue member : value.toObject())
            addJsonTexts(member, texts);
    }
}

void addXmlTexts(const QByteArray& bytes, QStringList& texts)
{
    QXmlStreamReader xml(bytes);
    // An element's text may come in pieces, with other elements between them.
    QStringList open{QString()};
    while (!xml.atEnd()) {
        xml.readNext();
        if (xml.isStartElement()) {
            for (const QXmlStreamAttribute& attribute : xml.attributes())
                texts.append(attribute.value().toString());
            open.append(QString());
        } else if (xml.isCharacters()) {
            open.last() += xml.text();
        } else if (xml.isEndElement()) {
            texts.append(open.takeLast());
        }
    }
}

/// Returns false if no parser is needed to see that every text is a path downwards.
bool mayLeadOut(const QByteArray& bytes)
{
    // An escape or UTF-16 could hide the other signs, and XML has more ways to.
    const std::array<QByteArrayView, 6> signs{"..", "\"/", "file:", "\\", {"\0", 1}, "<"};
    return std::ranges::any_of(signs, [&](QByteArrayView sign) { return bytes.contains(sign); });
}

const Reader& readerNamed(const QString& name)
{
    if (const Reader* reader = findBy(allReaders(), &Reader::name, name))
        return *reader;
    throw Error("there is no reader \"" + name + u'"');
}

} // namespace

Sandbox::Sandbox(const QString& readerName)
    : m_reader(readerNamed(readerName)), m_folder(m_temporary.path()),
      m_inputPath(m_folder.filePath(m_reader.file))
{
    if (!m_temporary.isValid())
        throw Error(m_temporary.errorString());
    copyOwnMaps(m_folder);
    writeCompanions(m_folder);
}

bool Sandbox::confines(const QByteArray& bytes) const
{
    // A scene's paths are only compared, and the other plain texts have none.
    if (m_reader.syntax == Reader::Syntax::Plain || !mayLeadOut(bytes))
        return true;
    QStringList texts;
    const QJsonDocument json = QJsonDocument::fromJson(bytes);
    if (json.isObject())
        addJsonTexts(json.object(), texts);
    else if (m_reader.syntax == Reader::Syntax::JsonOrXml &&
             !QByteArrayView(bytes).trimmed().startsWith('{'))
        addXmlTexts(bytes, texts);
    else
        return false; // Our readers take some JSON that Qt does not, so its texts are unknown.
    const QString base = QFileInfo(m_inputPath).path() + u'/';
    const QString inside = m_folder.path() + u'/';
    return std::ranges::none_of(texts, [&](QString text) {
        text.replace(u'\\', u'/');
        return text.startsWith(u'/') || text.startsWith("file:") ||
               (text.contains("..") && !(QDir::cleanPath(base + text) + u'/').startsWith(inside));
    });
}

Sandbox::Verdict Sandbox::feed(const QByteArray& bytes, Depth depth) const
{
    // Not writeFile(), which waits for the disk.
    QFile file(m_inputPath);
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) ||
        file.write(bytes) != bytes.size())
        return {.defect = file.errorString()};

    FollowUp followUp;
    const QString refusal = errorOf([&] { followUp = m_reader.read(m_inputPath, m_folder); });
    if (!refusal.isEmpty() || depth == Depth::Read)
        return {.refusal = refusal};
    return {.defect = errorOf(followUp)};
}

QByteArrayList Sandbox::seeds() const
{
    return m_reader.seeds(m_folder);
}

} // namespace mapwright::test
