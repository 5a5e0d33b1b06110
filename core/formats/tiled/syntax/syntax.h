#pragma once

#include "core/formats/tiled/syntax/dialect.h"
#include "core/formats/tiled/syntax/element.h"

#include <QJsonObject>

/// Between bytes and Elements. The functions throw Error with the place and the cause.
namespace mapwright::tiled {

Element parseXml(const QByteArray& bytes);
void printXml(const Element& root, XmlStrings strings, const ByteSink& sink);

/// The root is named by its `type`, or `defaultName` in old files that have none.
Element parseJson(const QByteArray& bytes, const QString& defaultName);
void printJson(const Element& root, const ByteSink& sink);

/// How the two syntaxes hold several children of one name.
struct ListSpelling {
    QString element;
    QString jsonKey;
    /// The XML element around them, if there is one.
    QString xmlWrapper;
};

/// All lists but that of layers, whose elements have several names.
const QList<ListSpelling>& listSpellings();
/// The kinds of layer as elements and, in the same order, as JSON's `type`.
const QStringList& layerElements();
const QStringList& layerJsonTypes();
/// Empty elements in XML, and flags in JSON.
const QStringList& shapeMarks();
/// JSON has no image element: these keys of its owner stand for these attributes.
const QList<std::pair<QString, QString>>& imageKeys();

} // namespace mapwright::tiled
