#pragma once

#include <QString>

namespace mapwright {

/// How tile layers are stored in TMX and TMJ. Xml has one element for each cell, and in TMJ is Csv.
enum class Encoding { Csv, Base64, Zlib, Gzip, Zstd, Xml };

/// Where and how a level is exported. All but `path` and `scale` concern TMX and TMJ only.
struct ExportSettings {
    /// Whose loader the map is for. A preset overrules the options that its loader cannot take.
    enum class Preset { Tiled, Phaser, Godot, Unity, LibGdx, Excalibur, MelonJs };

    enum class Tilesets {
        /// One that came from a file stays a reference to it; the others are embedded.
        Automatic,
        Embedded,
        /// Those that have no file are written beside the map.
        External,
    };

    enum class Collision {
        /// What the preset's loader takes for walls. For Tiled, none unless the level has terrain.
        Automatic,
        /// A hidden tile layer with a mark on each cell that blocks.
        Layer,
        /// A hidden object layer of merged rectangles that cover those cells.
        Rectangles,
        None,
    };

    /// An absolute path whose extension gives the format, or empty before the first export.
    QString path;
    Encoding encoding = Encoding::Csv;
    /// For PNG.
    double scale = 1;
    Preset preset = Preset::Tiled;
    Tilesets tilesets = Tilesets::Automatic;
    Collision collision = Collision::Automatic;
    /// Puts every image and tileset that the map needs beside it, so the folder can be moved.
    bool copiesImages = false;

    bool operator==(const ExportSettings&) const = default;
};

} // namespace mapwright
