#include "core/formats/png/png_format.h"

#include "core/formats/baked_map.h"
#include "core/formats/export_files.h"
#include "core/formats/shared_options.h"
#include "core/render/image_reader.h"
#include "core/render/level_layout.h"
#include "core/render/level_painter.h"

namespace mapwright {

namespace {

/// Returns true if all pixels are opaque. `picture` must have 32 bits per pixel.
bool hasNoTransparency(const QImage& picture)
{
    const std::span pixels(reinterpret_cast<const QRgb*>(picture.constBits()),
                           picture.sizeInBytes() / sizeof(QRgb));
    return std::ranges::all_of(pixels, [](QRgb pixel) { return qAlpha(pixel) == 255; });
}

/// Returns the names of the baked layers that a picture can show.
QStringList shownLayerNames(const Project& project, const Level& level)
{
    TileArt art(project, level);
    const Level map = mapOfBaked(level, bakeLevel(project, level, art));
    QStringList names;
    for (const PlacedLayer& placed : map.placedLayers()) {
        const auto* objects = placed.layer->as<ObjectLayer>();
        if (placed.visible && !placed.layer->name.isEmpty() &&
            (!objects || std::ranges::any_of(objects->paint, &MapObject::isSprite)))
            names << placed.layer->name;
    }
    names.removeDuplicates();
    return names;
}

/// Returns the level with those baked layers hidden. They still count for the picture's size, so
/// pictures of different layers line up.
Level withLayersHidden(const Project& project, const Level& level, TileArt& art,
                       const QStringList& names)
{
    if (names.isEmpty())
        return level;
    Level map = mapOfBaked(level, bakeLevel(project, level, art));
    forEachLayer(map.layers, [&](Layer& layer) { layer.visible &= !names.contains(layer.name); });
    return map;
}

QByteArray pictureOfLevel(const Project& project, const Level& level,
                          const ExportSettings& settings)
{
    TileArt art(project, level);
    QImage picture =
        renderLevel(project, withLayersHidden(project, level, art, settings.omittedLayers), art,
                    settings.scale);
    // Without an alpha channel there is a quarter less to compress.
    if (hasNoTransparency(picture))
        picture.reinterpretAsFormat(QImage::Format_RGB32);
    // The canvas shows placeholders for missing images, but an export must report them.
    QStringList causes;
    for (const QString& path : art.missingFiles())
        causes << Tr::tr("the level shows %1, which cannot be read: %2")
                      .arg(QDir::toNativeSeparators(path), imageFailure(path));
    if (!causes.isEmpty())
        throw Error(causes.join(u'\n'));
    return pngBytes(std::move(picture));
}

} // namespace

void PngFormat::write(const ExportTask& task) const
{
    task.warnings +=
        task.files.write(sourceOf(pictureOfLevel(task.project, task.level, task.settings)));
}

QList<ExportOption> PngFormat::options(const ExportSettings&) const
{
    return {ExportOption{.key = "scale",
                         .type = ExportOption::Type::Scale,
                         .label = Tr::tr("Scale"),
                         .usage = "The size of a PNG, as a factor. Default: 1."}
                .storedIn(&ExportSettings::scale),
            omittedLayersOption(shownLayerNames)};
}

} // namespace mapwright
