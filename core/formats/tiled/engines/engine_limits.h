#pragma once

#include "core/formats/tiled/write/tiled_writers.h"
#include "core/model/export_settings.h"

namespace mapwright {

/// What the loader of an export preset supports. The defaults describe Tiled, which supports
/// everything.
struct EngineLimits {
    /// The loader's name, for messages. Not translated.
    QString name;
    /// Set if the loader reads only one syntax.
    std::optional<TiledSyntax> onlySyntax;
    QList<Encoding> encodings{Encoding::Csv,  Encoding::Base64, Encoding::Zlib,
                              Encoding::Gzip, Encoding::Zstd,   Encoding::Xml};
    /// The encoding used instead of an unsupported compression.
    Encoding fallbackEncoding = Encoding::Zlib;
    /// The supported image file extensions; empty if all are supported.
    QStringList imageExtensions;
    /// The loader reads only files inside a folder named `assetFolderName`, or inside a folder that
    /// contains a file named `projectFileName`.
    QString assetFolderName;
    QString projectFileName;
    /// If there is no such folder, the loader can only be trusted to read the map's own.
    bool staysInFolder = false;
    XmlStrings xmlStrings = XmlStrings::MultiLineAsText;

    /// The kind of collision to export if the settings do not specify one.
    ExportSettings::Collision collision = ExportSettings::Collision::Layer;
    /// A tile is solid only if it has a collision shape.
    bool needsTileShapes = false;
    /// Every shape becomes a body that the player bumps into.
    bool makesBodiesOfShapes = false;
    /// A solid tile is a box of its image's size, and only shapes can be anything but walls.
    bool makesBoxesOfTiles = false;

    bool readsTilesetFiles = true;
    /// The loader looks for an embedded tileset's images in the folder of the last tileset file.
    bool needsEmbeddedTilesetsFirst = false;
    /// A TMX may refer to JSON files, and a TMJ to XML files.
    bool mixesFormats = true;
    bool readsTemplates = true;
    bool readsInfiniteMaps = true;
    /// The loader supports only chunks of 16×16 cells.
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
    /// The loader expects an atlas to have its margin on the right and at the bottom too.
    bool countsMarginTwice = false;
    /// The loader ignores the sheet's spacing when it locates the tile of an animation or a shape.
    bool ignoresSpacingForTileData = false;
    /// The loader fails on list properties and unset colours.
    bool needsPlainProperties = false;
    enum class ClassProperties { Read, NeedProjectFile, Refused };
    ClassProperties classProperties = ClassProperties::Read;
    /// The loader plays only animations that start at their own tile and continue in equal steps
    /// along a row or a column. It cannot use their frames as tiles.
    bool needsRegularAnimations = false;
    bool approximatesEllipses = false;
    /// The engine extrudes tiles by itself.
    bool padsTiles = false;
};

MAPWRIGHT_EXPORT EngineLimits limitsOf(ExportSettings::Preset preset);

} // namespace mapwright
