#pragma once

#include "core/formats/files.h"

namespace mapwright {

/// What the loader behind an export preset can take. The defaults are Tiled's own: everything.
struct EngineLimits {
    /// For messages; it is not translated.
    QString name;
    /// Set if it reads only one of TMX and TMJ.
    std::optional<FileFormat> onlyFormat;
    QList<Encoding> encodings{Encoding::Csv, Encoding::Base64, Encoding::Zlib, Encoding::Gzip,
                              Encoding::Zstd};
    /// Written in place of an encoding that it lacks.
    Encoding fallbackEncoding = Encoding::Zlib;
    bool readsTilesetFiles = true;
    /// A TMX may refer to JSON files, and a TMJ to XML files.
    bool mixesFormats = true;
    bool readsTemplates = true;
    bool readsInfiniteMaps = true;
    bool readsInlineImages = true;
    bool knowsRotatedBit = true;
    bool knowsObliqueMaps = true;
    bool knowsClasses = true;
    bool knowsTransparentColour = true;
    bool findsTilesetsByName = false;
    /// It expects an atlas's margin on the right and at the bottom too.
    bool countsMarginTwice = false;
    /// It fails on lists and unset colours, and on classes without Tiled's project file.
    bool needsPlainProperties = false;
    /// It plays only animations whose frames are evenly spaced in one row or column.
    bool needsRegularAnimations = false;
    bool approximatesEllipses = false;
};

MAPWRIGHT_EXPORT EngineLimits limitsOf(ExportSettings::Preset preset);

} // namespace mapwright
