#pragma once

#include <QStringList>

namespace mapwright {

/// How tile layers are stored in TMX and TMJ. Xml writes one element per cell; TMJ treats it as
/// Csv.
enum class Encoding { Csv, Base64, Zlib, Gzip, Zstd, Xml };

/// Where and how a level is exported. Format::options() says which members a format uses.
struct ExportSettings {
    /// The target map loader. A preset overrides the options that its loader does not support.
    enum class Preset { Tiled, Phaser, Godot, Unity, LibGdx, Excalibur, MelonJs, Love };

    enum class Tilesets {
        /// A tileset that was loaded from a file stays a reference to it. The others are embedded.
        Automatic,
        Embedded,
        /// Tilesets that have no file are written next to the map.
        External,
    };

    enum class Collision {
        /// The form that the preset's loader treats as walls. For Tiled, none unless the level has
        /// terrain.
        Automatic,
        /// A hidden tile layer with a mark on each cell that blocks.
        Layer,
        /// A hidden object layer of merged rectangles that cover those cells.
        Rectangles,
        None,
    };

    /// An absolute path whose extension selects the format. Empty before the first export.
    QString path;
    Encoding encoding = Encoding::Csv;
    /// The scale factor for PNG.
    double scale = 1;
    Preset preset = Preset::Tiled;
    Tilesets tilesets = Tilesets::Automatic;
    Collision collision = Collision::Automatic;
    /// If true, the map's images and tilesets are copied next to it, so the folder can be moved.
    bool copiesImages = false;
    /// The number of pixels by which each tile's edge is repeated around it in the exported sheets.
    int extrusion = 0;
    /// The names of the layers to leave out.
    QStringList omittedLayers;
    /// The command line that the user runs after an export. Exporting itself never runs it.
    QString command;

    bool operator==(const ExportSettings&) const = default;
};

} // namespace mapwright
