#pragma once

#include "core/formats/tiled/syntax/dialect.h"
#include "core/formats/tiled/syntax/element.h"

#include <QJsonObject>

/// Conversion between bytes and Elements. The functions throw Error with the location and the
/// cause.
namespace mapwright::tiled {

Element parseXml(const QByteArray& bytes);
void printXml(const Element& root, XmlStrings strings, const ByteSink& sink);

/// Parses JSON. The root's name is its `type`, or `defaultName` in old files that have none.
Element parseJson(const QByteArray& bytes, const QString& defaultName);
void printJson(const Element& root, const ByteSink& sink);

/// Prints a map as the Lua table that Tiled exports. Its tilesets must be embedded, and it must be
/// finite.
void printLua(const Element& map, const ByteSink& sink);

/// How the two syntaxes store a list of children with the same name.
struct ListSyntax {
    QString element;
    QString jsonKey;
    /// The XML element that wraps the list, if any.
    QString xmlWrapper;
};

/// Returns all lists except the layer list, whose elements have several different names.
const QList<ListSyntax>& listSpellings();
/// Return the layer kinds as XML element names and, in the same order, as JSON `type` values.
const QStringList& layerElements();
const QStringList& layerJsonTypes();
/// Returns the shapes that are empty elements in XML and boolean flags in JSON.
const QStringList& shapeMarks();
/// Returns pairs of a JSON key and the matching attribute of XML's image element. JSON has no image
/// element, and stores these keys in the image's owner.
const QList<std::pair<QString, QString>>& imageKeys();

} // namespace mapwright::tiled
