#include "core/formats/tiled/engines/engine_limits.h"

namespace mapwright {

namespace {

/// Returns the limits that all engine loaders have.
EngineLimits commonLimits(const QString& name, const QStringList& moreImageEndings)
{
    EngineLimits limits{name};
    limits.encodings = {Encoding::Csv, Encoding::Base64, Encoding::Zlib, Encoding::Gzip};
    limits.imageExtensions = QStringList{"png", "jpg", "jpeg", "bmp"} + moreImageEndings;
    // The loaders that read templates lose some of an object's overrides.
    limits.readsTemplates = false;
    limits.readsInlineImages = false;
    limits.readsEmptyCollections = false;
    limits.knowsObliqueMaps = false;
    limits.knowsTransparentColour = false;
    return limits;
}

EngineLimits browserLimits(const QString& name)
{
    EngineLimits limits = commonLimits(name, {"webp", "gif"});
    limits.knowsRotatedBit = false;
    return limits;
}

EngineLimits phaserLimits()
{
    EngineLimits limits = browserLimits("Phaser");
    limits.onlySyntax = TiledSyntax::Json;
    limits.encodings = {Encoding::Csv, Encoding::Base64};
    limits.fallbackEncoding = Encoding::Base64;
    limits.readsTilesetFiles = false;
    limits.knowsClasses = false;
    limits.needsDefaultChunks = true;
    limits.findsByName = true;
    limits.countsMarginTwice = true;
    return limits;
}

EngineLimits godotLimits()
{
    EngineLimits limits = commonLimits("YATI", {"webp", "svg", "tga"});
    limits.projectFileName = "project.godot";
    // Godot merges tile shapes and splits them again, and a point on a split line hits nothing.
    limits.collision = ExportSettings::Collision::Rectangles;
    limits.needsTileShapes = true;
    limits.needsEmbeddedTilesetsFirst = true;
    limits.knowsRotatedBit = false;
    limits.ignoresSpacingForTileData = true;
    limits.needsRegularAnimations = true;
    limits.approximatesEllipses = true;
    limits.padsTiles = true;
    return limits;
}

EngineLimits unityLimits()
{
    EngineLimits limits = commonLimits("SuperTiled2Unity", {"tga", "tif", "tiff"});
    limits.onlySyntax = TiledSyntax::Xml;
    limits.assetFolderName = "Assets";
    limits.needsTileShapes = true;
    limits.mixesFormats = false;
    return limits;
}

EngineLimits libGdxLimits()
{
    EngineLimits limits = commonLimits("libGDX", {});
    limits.assetFolderName = "assets";
    limits.xmlStrings = XmlStrings::EscapedAsText;
    limits.mixesFormats = false;
    limits.readsInfiniteMaps = false;
    limits.knowsRotatedBit = false;
    limits.needsPlainProperties = true;
    limits.classProperties = EngineLimits::ClassProperties::NeedProjectFile;
    return limits;
}

EngineLimits excaliburLimits()
{
    EngineLimits limits = browserLimits("Excalibur");
    limits.xmlStrings = XmlStrings::InAttributes;
    limits.readsInfiniteMaps = false;
    limits.readsGroups = false;
    limits.needsPlainProperties = true;
    limits.classProperties = EngineLimits::ClassProperties::Refused;
    return limits;
}

EngineLimits melonJsLimits()
{
    EngineLimits limits = browserLimits("melonJS");
    limits.makesBodiesOfShapes = true;
    limits.encodings = {Encoding::Csv, Encoding::Base64};
    limits.fallbackEncoding = Encoding::Base64;
    limits.collision = ExportSettings::Collision::Rectangles;
    limits.readsTilesetFiles = false;
    limits.readsInfiniteMaps = false;
    limits.readsGroups = false;
    return limits;
}

EngineLimits loveLimits()
{
    EngineLimits limits = commonLimits("STI", {"tga"});
    limits.onlySyntax = TiledSyntax::Lua;
    limits.projectFileName = "main.lua";
    limits.staysInFolder = true;
    // A body catches on the joints between the boxes of single tiles.
    limits.collision = ExportSettings::Collision::Rectangles;
    limits.makesBoxesOfTiles = true;
    limits.readsTilesetFiles = false;
    // STI ignores the offsets of layers with chunks, and shows the hidden members of a group.
    limits.readsInfiniteMaps = false;
    limits.readsGroups = false;
    limits.knowsRotatedBit = false;
    limits.findsByName = true;
    return limits;
}

} // namespace

EngineLimits limitsOf(ExportSettings::Preset preset)
{
    using enum ExportSettings::Preset;
    switch (preset) {
    case Tiled:
        break;
    case Phaser:
        return phaserLimits();
    case Godot:
        return godotLimits();
    case Unity:
        return unityLimits();
    case LibGdx:
        return libGdxLimits();
    case Excalibur:
        return excaliburLimits();
    case MelonJs:
        return melonJsLimits();
    case Love:
        return loveLimits();
    }
    return {"Tiled"};
}

} // namespace mapwright
