#include "core/error.h"
#include "core/formats/tiled/syntax.h"
#include "core/model/limits.h"
#include "core/model/lookup.h"
#include "core/tr.h"

#include <QBuffer>
#include <QJsonArray>
#include <QXmlStreamReader>
#include <QXmlStreamWriter>

#include <numeric>

namespace mapwright::tiled {

namespace {

/// Enough for the deepest property in the deepest group.
constexpr int xmlDepth = limits::groupDepth + 2 * limits::propertyDepth + 16;

/// Qt's XML classes take several times the time and memory of tile data that needs no escaping. So
/// long runs of it go around them: when reading, an instruction stands in for each.
constexpr auto standInName = "mapwright-data";

struct XmlInput : QXmlStreamReader {
    QList<QByteArrayView> runs;
};

bool isPlainData(QByteArrayView text)
{
    // Without an early exit, compilers test many bytes at once.
    return std::accumulate(text.begin(), text.end(), quint8{0}, [](quint8 found, char byte) {
               const int isControl = int(qint8(byte) < ' ') & int(byte != '\n') &
                                     int(byte != '\r') & int(byte != '\t');
               return quint8(found | isControl | int(byte == '&') | int(byte == '>'));
           }) == 0;
}

/// The file less those runs. It keeps their line breaks, for the places in messages.
QByteArray withoutLongRuns(const QByteArray& bytes, QList<QByteArrayView>& runs)
{
    constexpr qsizetype leastLength = 4096;
    QByteArray rest;
    qsizetype copied = 0;
    for (qsizetype tag = bytes.indexOf("<data "); tag >= 0;) {
        const qsizetype first = bytes.indexOf('>', tag) + 1;
        const qsizetype end = first > 0 ? bytes.indexOf('<', first) : -1;
        if (end < 0)
            break;
        const QByteArrayView run = QByteArrayView(bytes).sliced(first, end - first);
        if (run.size() >= leastLength && QByteArrayView(bytes).sliced(end).startsWith("</data>") &&
            isPlainData(run)) {
            rest += bytes.sliced(copied, first - copied) + "<?" + standInName + ' ' +
                    QByteArray::number(runs.size()) + "?>" +
                    QByteArray(std::ranges::count(run, '\n'), '\n');
            runs.append(run);
            copied = end;
        }
        tag = bytes.indexOf("<data ", end);
    }
    return runs.isEmpty() ? bytes : rest + bytes.sliced(copied);
}

void parseChildren(XmlInput& xml, Element& parent, int depth);

void parseChild(XmlInput& xml, Element& parent, int depth)
{
    if (depth > xmlDepth) {
        xml.raiseError(Tr::tr("elements are nested deeper than the limit of %1").arg(xmlDepth));
    } else if (xml.name() == u"tile" && (parent.name == u"data" || parent.name == u"chunk")) {
        // An Element for each cell would take a hundred times the memory of these decimals.
        const QByteArray number = xml.attributes().value("gid").toLatin1();
        parent.content += (number.isEmpty() ? "0" : number) + ',';
        xml.skipCurrentElement();
    } else if (findBy(listSpellings(), &ListSpelling::xmlWrapper, xml.name())) {
        parseChildren(xml, parent, depth + 1);
    } else {
        Element& element = parent.add(xml.name().toString());
        element.line = xml.lineNumber();
        for (const QXmlStreamAttribute& attribute : xml.attributes()) {
            if (attribute.prefix().isEmpty())
                element.set(attribute.name().toString(), attribute.value().toString());
        }
        parseChildren(xml, element, depth + 1);
    }
}

void parseChildren(XmlInput& xml, Element& parent, int depth)
{
    while (!xml.atEnd() && xml.readNext() != QXmlStreamReader::EndElement) {
        if (xml.isStartElement())
            parseChild(xml, parent, depth);
        else if (xml.isCharacters())
            parent.content += xml.text().toUtf8();
        else if (xml.processingInstructionTarget() == QLatin1StringView(standInName))
            parent.content += xml.runs.value(xml.processingInstructionData().toInt());
        else if (xml.isDTD() && !xml.entityDeclarations().isEmpty())
            xml.raiseError(Tr::tr("a file of Tiled's declares no entities"));
    }
}

QString xmlText(const QString& key, const QJsonValue& value)
{
    if (value.isBool() && key != u"value")
        return value.toBool() ? "1" : "0";
    if (value.isDouble())
        return numberText(value.toDouble());
    if (value.isObject())
        return xmlText(key, value["x"]) + u',' + xmlText(key, value["y"]);
    if (!value.isArray())
        return value.toVariant().toString();
    QStringList parts;
    for (const QJsonValue part : value.toArray())
        parts.append(xmlText(key, part));
    return parts.join(key == u"points" ? u' ' : u',');
}

/// Passes on what it has gathered whenever encoded data has to go around it.
struct XmlOutput : QXmlStreamWriter {
    explicit XmlOutput(const ByteSink& target) : sink(target)
    {
        buffer.open(QIODevice::WriteOnly);
        setDevice(&buffer);
    }

    void flush()
    {
        if (hasError())
            throw Error(
                Tr::tr("a name or a text holds a control character, which XML cannot store"));
        sink(std::exchange(buffer.buffer(), {}));
        buffer.seek(0);
    }

    QBuffer buffer;
    const ByteSink& sink;
};

void printElement(XmlOutput& xml, const Element& element)
{
    xml.writeStartElement(element.name);
    for (const Element::Attribute& attribute : element.attributes) {
        if (attribute.isLeftOutOfXml)
            continue;
        const QString text = xmlText(attribute.name, attribute.value);
        xml.writeAttribute(attribute.name, attribute.name == u"trans" ? text.mid(1) : text);
    }
    QString openWrapper;
    for (const Element& child : element.children) {
        const ListSpelling* list = findBy(listSpellings(), &ListSpelling::element, child.name);
        if (const QString wrapper = list ? list->xmlWrapper : QString(); wrapper != openWrapper) {
            if (!openWrapper.isEmpty())
                xml.writeEndElement();
            if (!wrapper.isEmpty())
                xml.writeStartElement(wrapper);
            openWrapper = wrapper;
        }
        printElement(xml, child);
    }
    if (!openWrapper.isEmpty())
        xml.writeEndElement();
    if (element.name == u"text") {
        xml.writeCharacters(QString::fromUtf8(element.content));
    } else if (element.tileData || !element.content.isEmpty()) {
        xml.writeCharacters("\n");
        xml.flush();
        (element.tileData ? element.tileData : sourceOf(element.content))(xml.sink);
        xml.writeCharacters("\n");
    }
    xml.writeEndElement();
}

} // namespace

Element parseXml(const QByteArray& bytes)
{
    XmlInput xml;
    xml.addData(withoutLongRuns(bytes, xml.runs));
    Element document;
    parseChildren(xml, document, 0);
    if (xml.hasError()) {
        throw Error(Tr::tr("line %1, column %2: this cannot be read as XML (%3)")
                        .arg(xml.lineNumber())
                        .arg(xml.columnNumber())
                        .arg(xml.errorString()));
    }
    return document.children.size() == 1 ? std::move(document.children.front()) : Element();
}

void printXml(const Element& root, const ByteSink& sink)
{
    XmlOutput xml(sink);
    xml.setAutoFormatting(true);
    xml.setAutoFormattingIndent(1);
    xml.writeStartDocument();
    printElement(xml, root);
    xml.writeEndDocument();
    xml.flush();
}

} // namespace mapwright::tiled
