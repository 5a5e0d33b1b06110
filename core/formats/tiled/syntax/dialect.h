#pragma once

namespace mapwright {

/// The two syntaxes of Tiled's files: TMX and TSX, or TMJ and TSJ.
enum class TiledSyntax { Xml, Json };

/// Where XML has the value of a string property.
enum class XmlStrings {
    /// In the element's text if it has several lines, as Tiled writes it; else in an attribute.
    MultiLineAsText,
    /// In the text whenever it needs escaping, for loaders that do not unescape attributes.
    EscapedAsText,
    InAttributes,
};

} // namespace mapwright
