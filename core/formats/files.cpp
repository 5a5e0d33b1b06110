#include "core/formats/files.h"

#include "core/autotile/swatches.h"
#include "core/formats/built_in.h"
#include "core/formats/file_io.h"
#include "core/formats/project_json.h"
#include "core/formats/text_map.h"
#include "core/formats/tile_map.h"
#include "core/render/level_painter.h"
#include "core/tr.h"

#include <QBuffer>
#include <QImageReader>

#include <map>

namespace mapwright {

namespace {

QByteArray pngBytes(const QImage& image)
{
    QBuffer buffer;
    if (!image.save(&buffer, "PNG"))
        throw Error(Tr::tr("there is not enough memory"));
    return buffer.data();
}

void exportTileMap(const Project& project, const Level& level, const ExportSettings& settings,
                   FileFormat format)
{
    const QFileInfo target(settings.path);
    const QDir folder = target.absoluteDir();
    TileMap map(project, level, folder);
    QMap<QString, QByteArray> art;
    for (TileMap::UsedTileset& used : map.tilesets()) {
        Tileset& tileset = used.tileset;
        if (tileset.isBuiltIn()) {
            const QByteArray bytes = readFile(tileset.image);
            tileset.image = folder.filePath("mapwright-" + tileset.name + "-tiles.png");
            art[tileset.image] = bytes;
        } else if (tileset.id == swatches::tilesetId) {
            tileset.image = folder.filePath(target.completeBaseName() + "-swatches.png");
            art[tileset.image] = pngBytes(swatches::image(project.legend, level.tileSize));
        }
    }
    // Nothing is replaced until all of it has been written.
    PendingFile mapFile(settings.path,
                        (format == FileFormat::Tmx ? writeTmx : writeTmj)(map, settings.encoding));
    std::map<QString, PendingFile> artFiles;
    for (const auto& image : art.asKeyValueRange())
        aboutFile(image.first,
                  [&] { artFiles.try_emplace(image.first, image.first, image.second); });
    for (auto& file : artFiles)
        aboutFile(file.first, [&] { file.second.commit(); });
    mapFile.commit();
}

/// A picture written over an image that the project uses would destroy the user's art.
void refuseSourceImage(const Project& project, const QString& path)
{
    for (const Level& level : project.levels) {
        forEachLayer(level.layers, [&](const Layer& layer) {
            const auto* image = layer.as<ImageLayer>();
            if (image && QFileInfo::exists(path) && QFileInfo(image->image) == QFileInfo(path))
                throw Error(Tr::tr("the layer \"%1\" shows this image, so it is not replaced")
                                .arg(layer.name));
        });
    }
}

/// The painter passes over an image that it cannot read; an export must not do so in silence.
void requireShownImages(const Level& level)
{
    for (const PlacedLayer& placed : level.placedLayers()) {
        const auto* image = placed.layer->as<ImageLayer>();
        if (!image || !placed.visible || image->image.isEmpty())
            continue;
        if (QImageReader reader(image->image); reader.read().isNull())
            throw Error(Tr::tr("the layer \"%1\" shows %2, which cannot be read: %3")
                            .arg(placed.layer->name, QDir::toNativeSeparators(image->image),
                                 reader.errorString()));
    }
}

} // namespace

std::optional<FileFormat> formatOf(const QString& path)
{
    using enum FileFormat;
    static const QHash<QString, FileFormat> formats{{"mapwright", Project}, {"tmx", Tmx},
                                                    {"tmj", Tmj},           {"json", Tmj},
                                                    {"txt", Text},          {"png", Png}};
    const auto found = formats.constFind(QFileInfo(path).suffix().toLower());
    return found != formats.cend() ? std::optional(*found) : std::nullopt;
}

FileFormat requireFormatOf(const QString& path)
{
    return aboutFile(path, [&] {
        if (const std::optional<FileFormat> format = formatOf(path))
            return *format;
        throw Error(Tr::tr("the name must end in .mapwright, .tmx, .tmj, .json, .txt or .png"));
    });
}

Project openProject(const QString& path)
{
    return aboutFile(path, [&] {
        const QFileInfo file(path);
        if (formatOf(path) == FileFormat::Project)
            return readProject(readFile(path), file.absoluteDir());
        if (formatOf(path) != FileFormat::Text)
            throw Error(Tr::tr("only .mapwright projects and .txt maps can be opened"));
        Project project = standardProject();
        const QString name = file.completeBaseName();
        project.addLevel(
            readTextLevel(project.legend, readFile(path), name.isEmpty() ? file.fileName() : name));
        return project;
    });
}

void saveProject(const Project& project, const QString& path)
{
    aboutFile(path, [&] { writeFile(path, writeProject(project, QFileInfo(path).absoluteDir())); });
}

void exportLevel(const Project& project, const Level& level, const ExportSettings& settings)
{
    const FileFormat format = requireFormatOf(settings.path);
    aboutFile(settings.path, [&] {
        switch (format) {
        case FileFormat::Tmx:
        case FileFormat::Tmj:
            exportTileMap(project, level, settings, format);
            break;
        case FileFormat::Text:
            writeFile(settings.path, writeTextLevel(project.legend, level));
            break;
        case FileFormat::Png:
            refuseSourceImage(project, settings.path);
            requireShownImages(level);
            writeFile(settings.path, pngBytes(renderLevel(project, level, settings.scale)));
            break;
        case FileFormat::Project:
            throw Error(Tr::tr("a project is saved, not exported"));
        }
    });
}

} // namespace mapwright
