#pragma once

#include "core/formats/tiled/write/tiled_writers.h"
#include "core/model/export_settings.h"

namespace mapwright {

/// What the loader behind an export preset can take. The defaults are Tiled's own: everything.
struct EngineLimits {
    /// For messages; it is not translated.
    QString name;
    /// Set if it reads only one of TMX and TMJ.
    std::optional<TiledSyntax> onlySyntax;
    QList<Encoding> encodings{Encoding::Csv,  Encoding::Base64, Encoding::Zlib,
                              Encoding::Gzip, Encoding::Zstd,   Encoding::Xml};
    /// Written in place of a compression that it lacks.
    Encoding fallbackEncoding = Encoding::Zlib;
    /// The endings of the images that it reads; empty for all.
    QStringList imageEndings;
    /// It reads only files below a folder of this name, or one that holds a file of this name.
    QString assetFolderName;
    QString projectFileName;
    XmlStrings xmlStrings = XmlStrings::MultiLineAsText;

    /// What it takes for walls when no kind of collision is named.
    ExportSettings::Collision collision = ExportSettings::Collision::Layer;
    /// A tile is solid only if it has a collision shape.
    bool needsTileShapes = false;

    bool readsTilesetFiles = true;
    /// It seeks an embedded tileset's images in the folder of the last tileset file.
    bool needsEmbeddedTilesetsFirst = false;
    /// A TMX may refer to JSON files, and a TMJ to XML files.
    bool mixesFormats = true;
    bool readsTemplates = true;
    bool readsInfiniteMaps = true;
    /// It takes chunks of 16×16 cells only.
    bool needsDefaultChunks = false;
    bool readsGroups = true;
    bool readsInlineImages = true;
    bool readsEmptyCollections = true;
    bool knowsRotatedBit = true;
    bool knowsObliqueMaps = true;
    bool knowsClasses = true;
    bool knowsTransparentColour = true;
    /// Tilesets and layers need unique names.
    bool findsByName = false;
    /// It expects an atlas's margin on the right and at the bottom too.
    bool countsMarginTwice = false;
    /// It finds the tile that an animation or a shape belongs to as if the sheet had no gaps.
    bool ignoresSpacingForTileData = false;
    /// It fails on lists and unset colours.
    bool needsPlainProperties = false;
    enum class ClassProperties { Read, NeedProjectFile, Refused };
    ClassProperties classProperties = ClassProperties::Read;
    /// It plays only animations that start at their own tile and go on in even steps along a row
    /// or a column, and cannot use their frames as tiles.
    bool needsRegularAnimations = false;
    bool approximatesEllipses = false;
};

MAPWRIGHT_EXPORT EngineLimits limitsOf(ExportSettings::Preset preset);

} // namespace mapwright
