#pragma once

namespace mapwright {

/// The two syntaxes of Tiled's files: TMX and TSX, or TMJ and TSJ.
enum class TiledSyntax { Xml, Json };

/// Where the value of a string property is stored in XML.
enum class XmlStrings {
    /// In the element's text if it has several lines, as Tiled does; otherwise in an attribute.
    MultiLineAsText,
    /// In the text whenever it needs escaping, for loaders that do not unescape attributes.
    EscapedAsText,
    InAttributes,
};

} // namespace mapwright
