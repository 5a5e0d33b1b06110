#include "core/formats/engine_limits.h"

namespace mapwright {

EngineLimits limitsOf(ExportSettings::Preset preset)
{
    using enum ExportSettings::Preset;
    EngineLimits limits{"Tiled"};
    if (preset == Tiled)
        return limits;
    limits.encodings.removeOne(Encoding::Zstd);
    limits.readsInlineImages = false;
    limits.knowsObliqueMaps = false;
    if (preset == Phaser) {
        limits.name = "Phaser";
        limits.onlyFormat = FileFormat::Tmj;
        limits.encodings = {Encoding::Csv, Encoding::Base64};
        limits.fallbackEncoding = Encoding::Base64;
        limits.readsTilesetFiles = false;
        limits.readsTemplates = false;
        limits.knowsRotatedBit = false;
        limits.knowsClasses = false;
        limits.knowsTransparentColour = false;
        limits.findsTilesetsByName = true;
        limits.countsMarginTwice = true;
    } else if (preset == Godot) {
        limits.name = "YATI";
        limits.needsRegularAnimations = true;
        limits.approximatesEllipses = true;
    } else if (preset == Unity) {
        limits.name = "SuperTiled2Unity";
        limits.onlyFormat = FileFormat::Tmx;
        limits.mixesFormats = false;
    } else {
        limits.name = "libGDX";
        limits.mixesFormats = false;
        limits.readsTemplates = false;
        limits.readsInfiniteMaps = false;
        limits.knowsRotatedBit = false;
        limits.needsPlainProperties = true;
    }
    return limits;
}

} // namespace mapwright
