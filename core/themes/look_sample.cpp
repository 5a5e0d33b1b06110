#include "core/themes/look_sample.h"

#include "core/base/error.h"
#include "core/render/level_painter.h"
#include "core/render/placeholders.h"
#include "core/themes/sheet_guess.h"
#include "core/themes/sheet_layout.h"

namespace mapwright {

namespace {

constexpr int maxSampledVariants = 256;

bool isBoxOfAnySize(const SheetLayout& layout)
{
    return layout.build == SheetLayout::Build::LargeBox ||
           layout.build == SheetLayout::Build::HalfBox;
}

/// Returns the contrast within the sample's one cell that is joined on all sides.
double detailOfFill(const LayoutSample& sample)
{
    const QSize cell(sample.picture.width() / lookSampleSize.width(),
                     sample.picture.height() / lookSampleSize.height());
    return seamContrast(sample.picture.copy({QPoint(cell.width(), cell.height()), cell}), {2, 2});
}

LayoutSample placeLayout(const SheetLayout& layout, int tilesetId, const QRect& selection)
{
    SheetBlock block{tilesetId, selection.topLeft(), layout.id};
    QSize size = layout.blockSize;
    const int tiles = selection.width() * selection.height();
    const int needed = int(layout.masks.size());
    if (layout.build == SheetLayout::Build::Variants) {
        size = selection.size();
        block.weights.fill(tiles > maxSampledVariants ? 0 : 1, tiles);
    } else if (layout.build == SheetLayout::Build::Sequence && tiles >= needed) {
        size = {std::min(selection.width(), needed), (needed - 1) / selection.width() + 1};
    } else if (isBoxOfAnySize(layout)) {
        const QSize minimum(layout.build == SheetLayout::Build::HalfBox ? 2 : 3, 3);
        const bool fits =
            selection.size().expandedTo(minimum) == selection.size() && tiles <= maxSampledVariants;
        size = fits ? selection.size() : size;
        block.rows = size.height();
    }
    block.columns = size.width();
    return {block, {selection.topLeft(), size}};
}

} // namespace

QImage renderLookSample(Project project, const Look& look, QSize tileSize, TileArt& art)
{
    constexpr std::string_view patch = "#####..#"
                                       "#####..."
                                       "###.#.#."
                                       "########"
                                       ".##...#."
                                       ".#..#.#.";
    const Terrain ground = *findBy(std::as_const(project.legend.terrains), &Terrain::ground, 0);
    const Look alone{.layer = "sample",
                     .on = {{ground.key}},
                     .kind = look.kind,
                     .joins = {{ground.key}},
                     .tiles = look.tiles,
                     .drawsNearest = look.drawsNearest,
                     .symmetry = look.symmetry};
    project.themes = {{.id = alone.layer, .layers = {alone.layer}, .looks = {alone}}};
    Level level = Level::blank({}, lookSampleSize, alone.layer);
    level.tileSize = tileSize;
    forEachCell(level.bounds(), [&](QPoint cell) {
        if (patch[cell.y() * lookSampleSize.width() + cell.x()] == '#')
            level.baseTerrain().base.set(cell, {ground.id});
    });
    constexpr double finest = 32;
    return LevelPainter(project, level, art)
        .render(level.placedLayers(), level.bounds(),
                LevelPainter::Detail::forZoom(tileSize, finest / tileSize.width()));
}

QList<LayoutSample> sampleLayouts(Project project, int tilesetId, const QRect& selection)
{
    const QSize tileSize = project.tileset(tilesetId)->tileSize;
    QList<LayoutSample> samples;
    QList<Look> looks;
    for (const SheetLayout& layout : sheetLayouts()) {
        samples.append(placeLayout(layout, tilesetId, selection));
        try {
            looks.append({.kind = layout.kind, .tiles = cutBlock(project, samples.last().block)});
        } catch (const Error&) {
            looks.append(Look());
        }
    }
    // Create the art only now, because cutBlock() adds the tilesets composed from quarters.
    TileArt art(project, tileSize);
    for (qsizetype index = 0; index < samples.size(); ++index) {
        if (!looks[index].tiles.isEmpty())
            samples[index].picture = renderLookSample(project, looks[index], tileSize, art);
    }
    return samples;
}

BlankTiles countBlankTiles(Project project, const SheetBlock& block)
{
    QMap<int, QList<TileVariant>> masks = cutBlock(project, block);
    // Where no corner has the terrain, there is nothing to draw.
    if (sheetLayout(block.layout).kind == Look::Kind::Corner)
        masks.remove(0);
    TileArt art(project, project.tileset(block.tileset)->tileSize);
    QSet<quint32> seen;
    BlankTiles count;
    for (const QList<TileVariant>& variants : std::as_const(masks)) {
        for (const TileVariant& variant : variants) {
            if (const TileRef tile = variant.tile.withFlips(0); !seen.contains(tile.bits())) {
                seen.insert(tile.bits());
                count.blank += int(isBlank(art.tile(tile)));
            }
        }
    }
    count.used = int(seen.size());
    return count;
}

int guessLayout(const QList<LayoutSample>& samples, const QRect& selection)
{
    // Plain art has no seams in any layout. In that case, prefer a layout of the selected size to
    // one that fits any size.
    constexpr double anySizePenalty = 1.25;
    int best = -1;
    double minContrast = 0;
    for (int index = 0; index < samples.size(); ++index) {
        const auto& [block, places, picture] = samples[index];
        if (picture.isNull() || places != selection)
            continue;
        const double contrast =
            seamContrast(picture, {picture.width() / lookSampleSize.width(),
                                   picture.height() / lookSampleSize.height()}) *
            (block.weights.isEmpty() && block.rows == 0 ? 1 : anySizePenalty);
        if (best < 0 || contrast < minContrast) {
            best = index;
            minContrast = contrast;
        }
    }

    // Dark art has no seams either. But a wrong layout puts pieces of the border into the fill.
    constexpr double clearlyPlainer = 0.7;
    const bool isFixedSize =
        best >= 0 && samples[best].block.weights.isEmpty() && samples[best].block.rows == 0;
    for (int index = 0; isFixedSize && index < samples.size(); ++index) {
        const LayoutSample& box = samples[index];
        if (box.block.rows > 0 && box.places == selection && !box.picture.isNull() &&
            detailOfFill(box) < clearlyPlainer * detailOfFill(samples[best]))
            best = index;
    }
    return best;
}

} // namespace mapwright
