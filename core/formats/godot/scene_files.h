#pragma once

#include "core/formats/export_files.h"
#include "core/render/tile_art.h"

namespace mapwright::godot {

/// Where the files of one exported level go. The target is the user's scene. All else is in the
/// folder `mapwright` beside it, and is replaced by each export.
class SceneFiles {
public:
    SceneFiles(ExportFiles& files, TileArt& art);

    /// Returns the folder of the user's scene.
    QDir folder() const { return m_files.folder(); }
    QDir generatedFolder() const;
    /// Adds the file `NAME.ending`, and returns its absolute path.
    QString add(const QString& ending, const QByteArray& bytes);
    /// Adds a picture with `label` in its name. Throws Error if Godot cannot use one so large.
    QString addPicture(const QString& label, const QImage& picture);

    /// These return the path of an image that shows what the editor does. It is the user's own file
    /// if that lies in the Godot project and can be used as it is.
    QString sheetOf(const Tileset& tileset);
    QString imageOf(const ImageLayer& layer, const QString& layerName);
    /// Returns the image in which the tile is at Tileset::tileRect().
    QString imageOf(const Tileset& tileset, int index);

    /// Returns the file that a path in the user's scene stands for. Returns nothing for a `res://`
    /// path if the export is not inside a Godot project.
    std::optional<QString> resolve(const QString& path) const;
    /// Returns the `res://` path of a file in the Godot project, or else a path from folder().
    QString pathForGame(const QString& path) const;

    /// Throws Error if an image that was needed so far could not be read.
    void requireAllArt() const;

private:
    bool isInProject(const QString& path) const;
    bool canUse(const QString& path, QSize size) const;

    ExportFiles& m_files;
    TileArt& m_art;
    /// The folder with `project.godot`, or empty.
    QString m_project;
    /// By the id of the tileset, and for a collection the index of the tile.
    QHash<std::pair<int, int>, QString> m_images;
};

/// The longest side of a texture that Godot can draw.
inline constexpr int maxTextureSide = 16384;

} // namespace mapwright::godot
