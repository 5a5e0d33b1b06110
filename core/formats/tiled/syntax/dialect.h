#pragma once

namespace mapwright {

/// The syntaxes of Tiled's files: TMX and TSX, TMJ and TSJ, and Lua, which is only written.
enum class TiledSyntax { Xml, Json, Lua };

/// Returns the extension of a map's file, without the dot.
constexpr const char* mapExtensionOf(TiledSyntax syntax)
{
    if (syntax == TiledSyntax::Lua)
        return "lua";
    return syntax == TiledSyntax::Xml ? "tmx" : "tmj";
}

/// Where the value of a string property is stored in XML.
enum class XmlStrings {
    /// In the element's text if it has several lines, as Tiled does; otherwise in an attribute.
    MultiLineAsText,
    /// In the text whenever it needs escaping, for loaders that do not unescape attributes.
    EscapedAsText,
    InAttributes,
};

} // namespace mapwright
