#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/lookup.h"
#include "core/base/tr.h"
#include "core/formats/tiled/syntax/data_runs.h"
#include "core/formats/tiled/syntax/syntax.h"

#include <QBuffer>
#include <QJsonArray>
#include <QXmlStreamReader>
#include <QXmlStreamWriter>

namespace mapwright::tiled {

namespace {

/// The maximum nesting depth. It is enough for the deepest property in the deepest group.
constexpr int xmlDepth = limits::groupDepth + 2 * limits::propertyDepth + 16;

struct XmlInput : QXmlStreamReader {
    QList<QByteArrayView> runs;
};

void parseChildren(XmlInput& xml, Element& parent, int depth);

void parseChild(XmlInput& xml, Element& parent, int depth)
{
    if (depth > xmlDepth) {
        xml.raiseError(Tr::tr("elements are nested deeper than the limit of %1").arg(xmlDepth));
    } else if (xml.name() == u"tile" && (parent.name == u"data" || parent.name == u"chunk")) {
        // An Element per cell would use a hundred times more memory than this CSV text.
        const QByteArray number = xml.attributes().value("gid").toLatin1();
        parent.content += (number.isEmpty() ? "0" : number) + ',';
        xml.skipCurrentElement();
    } else if (findBy(listSpellings(), &ListSyntax::xmlWrapper, xml.name())) {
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
        else if (xml.processingInstructionTarget() == QLatin1StringView(dataRunInstruction))
            parent.content += xml.runs.value(xml.processingInstructionData().toInt());
        else if (xml.isDTD() && !xml.entityDeclarations().isEmpty())
            xml.raiseError(Tr::tr("the file declares XML entities, which Tiled's files never do"));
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

/// An XML writer with a buffer. The buffer is flushed before encoded data is written directly to
/// the sink.
struct XmlOutput : QXmlStreamWriter {
    XmlOutput(XmlStrings stringPlace, const ByteSink& target) : strings(stringPlace), sink(target)
    {
        buffer.open(QIODevice::WriteOnly);
        setDevice(&buffer);
    }

    void flush()
    {
        if (hasError())
            throw mapwright::Error(
                Tr::tr("a name or a text holds a control character, which XML cannot store"));
        sink(std::exchange(buffer.buffer(), {}));
        buffer.seek(0);
    }

    /// Writes text with carriage returns escaped. Otherwise they would be read as line feeds.
    void writeText(const QString& text)
    {
        for (bool isFirst = true; const QString& part : text.split(u'\r')) {
            if (!std::exchange(isFirst, false))
                writeEntityReference("#13");
            writeCharacters(part);
        }
    }

    XmlStrings strings;
    QBuffer buffer;
    const ByteSink& sink;
};

/// Returns the value of a string property if it goes into the element's text, else an empty string.
QString valueAsText(const Element& element, XmlStrings strings)
{
    if (strings == XmlStrings::InAttributes ||
        (element.name != u"property" && element.name != u"item"))
        return {};
    const QString value = element.value("value").toString();
    const QStringView special =
        strings == XmlStrings::EscapedAsText ? QStringView(u"\n\r\t<>&\"") : QStringView(u"\n");
    // Tiled treats text that is only white space as empty.
    const bool isText = !value.trimmed().isEmpty() &&
                        std::ranges::any_of(special, [&](QChar c) { return value.contains(c); });
    return isText ? value : QString();
}

void printElement(XmlOutput& xml, const Element& element);

void printChildren(XmlOutput& xml, const Element& element)
{
    QString openWrapper;
    for (const Element& child : element.children) {
        const ListSyntax* list = findBy(listSpellings(), &ListSyntax::element, child.name);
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
    if (!element.objects)
        return;
    element.objects([&](const Element& object) {
        constexpr qint64 bufferBytes = 1 << 16;
        printElement(xml, object);
        if (xml.buffer.size() > bufferBytes)
            xml.flush();
    });
}

void printElement(XmlOutput& xml, const Element& element)
{
    xml.writeStartElement(element.name);
    const QString value = valueAsText(element, xml.strings);
    for (const Element::Attribute& attribute : element.attributes) {
        if (attribute.isLeftOutOfXml || (!value.isEmpty() && attribute.name == u"value"))
            continue;
        const QString text = xmlText(attribute.name, attribute.value);
        xml.writeAttribute(attribute.name, attribute.name == u"trans" ? text.mid(1) : text);
    }
    printChildren(xml, element);
    if (element.name == u"text") {
        xml.writeText(QString::fromUtf8(element.content));
    } else if (!value.isEmpty()) {
        xml.writeText(value);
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
    xml.addData(withoutDataRuns(bytes, xml.runs));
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

void printXml(const Element& root, XmlStrings strings, const ByteSink& sink)
{
    XmlOutput xml(strings, sink);
    xml.setAutoFormatting(true);
    xml.setAutoFormattingIndent(1);
    xml.writeStartDocument();
    printElement(xml, root);
    xml.writeEndDocument();
    xml.flush();
}

} // namespace mapwright::tiled
