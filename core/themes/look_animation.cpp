#include "core/themes/look_animation.h"

#include "core/base/error.h"
#include "core/base/tr.h"

namespace mapwright {

namespace {

/// The number of tiles per frame in a composed tileset, chosen so that each frame fills whole rows.
constexpr int composedFrameTiles = 48;

QList<TileRef> tilesOfLook(const Look& look)
{
    QList<TileRef> tiles;
    for (const QList<TileVariant>& variants : look.tiles) {
        for (const TileVariant& variant : variants)
            tiles.append(variant.tile);
    }
    return tiles;
}

/// Returns the tileset that has the image: `tileset` itself, or the one that it is composed from.
/// Returns null if that one is not in the project.
const Tileset* drawnSheetOf(const Project& project, const Tileset& tileset)
{
    if (tileset.composition.isEmpty())
        return &tileset;
    const auto found = std::ranges::find_if(project.tilesets, [&](const Tileset& sheet) {
        return sheet.image == tileset.composition.source && sheet.tileSize == tileset.tileSize;
    });
    return found == project.tilesets.end() ? nullptr : &*found;
}

QSize pitchOf(const Tileset& sheet)
{
    return sheet.tileSize + QSize(sheet.spacing, sheet.spacing);
}

/// Returns the columns and rows of `sheet` that a tile of `tileset` is drawn from.
QRect placesOfTile(const Tileset& sheet, const Tileset& tileset, int index)
{
    QRect places;
    for (const TilePiece& piece :
         tileset.composition.tiles.value(index, {{tileset.tileRect(index)}})) {
        places |= QRect((piece.source.x() - sheet.margin) / pitchOf(sheet).width(),
                        (piece.source.y() - sheet.margin) / pitchOf(sheet).height(), 1, 1);
    }
    return places;
}

QRect blockOfLook(const Tileset& sheet, const Tileset& tileset, const Look& look)
{
    QRect block;
    for (const TileRef tile : tilesOfLook(look))
        block |= placesOfTile(sheet, tileset, tile.index());
    return block;
}

void composeFrames(Tileset& composed, int frames, QPoint pixelStep)
{
    QList<QList<TilePiece>>& tiles = composed.composition.tiles;
    const QList<QList<TilePiece>> still = tiles.mid(0, composedFrameTiles - 1);
    tiles = still;
    for (int frame = 1; frame < frames; ++frame) {
        tiles.resize(qsizetype(frame) * composedFrameTiles);
        for (QList<TilePiece> pieces : still) {
            for (TilePiece& piece : pieces)
                piece.source.translate(frame * pixelStep);
            tiles.append(pieces);
        }
    }
    composed.imageSize.setHeight(frames * composedFrameTiles / composed.columns() *
                                 composed.tileSize.height());
}

} // namespace

bool canAnimate(const Project& project, const Look& look)
{
    const QList<TileRef> tiles = tilesOfLook(look);
    const Tileset* tileset = project.tileset(tiles.value(0).tilesetId());
    return tileset && !tileset->isBuiltIn() && tileset->columns() > 0 &&
           drawnSheetOf(project, *tileset) && std::ranges::all_of(tiles, [&](TileRef tile) {
               return tile.tilesetId() == tileset->id;
           });
}

LookAnimation animationOf(const Project& project, const Look& look)
{
    const TileRef first = tilesOfLook(look).constFirst();
    const Tileset& tileset = *project.tileset(first.tilesetId());
    const Tileset& sheet = *drawnSheetOf(project, tileset);
    const QList<AnimationFrame> frames = tileset.tiles.value(first.index()).animation;
    if (frames.size() > 1) {
        return {int(frames.size()),
                placesOfTile(sheet, tileset, frames[1].tile).topLeft() -
                    placesOfTile(sheet, tileset, frames[0].tile).topLeft(),
                frames[0].milliseconds};
    }
    const QRect block = blockOfLook(sheet, tileset, look);
    return {.step = block.right() + block.width() < sheet.columns() ? QPoint(block.width(), 0)
                                                                    : QPoint(0, block.height())};
}

void animateLook(Project& project, const Look& look, const LookAnimation& animation)
{
    if (!canAnimate(project, look))
        throw Error(Tr::tr("Only art that comes from one of your own sheets can be animated."));
    if (animation.frames > 1 && animation.step.isNull())
        throw Error(Tr::tr("Each frame must lie at least one tile from the one before it."));
    const QList<TileRef> tiles = tilesOfLook(look);
    Tileset& tileset = *project.tileset(tiles.first().tilesetId());
    const Tileset sheet = *drawnSheetOf(project, tileset);
    const QRect last =
        blockOfLook(sheet, tileset, look).translated((animation.frames - 1) * animation.step);
    if (!QRect(0, 0, sheet.columns(), sheet.rows()).contains(last))
        throw Error(Tr::tr("Frame %1 does not fit into the sheet, which has %2×%3 tiles.")
                        .arg(animation.frames)
                        .arg(sheet.columns())
                        .arg(sheet.rows()));

    int stride = animation.step.y() * sheet.columns() + animation.step.x();
    if (!tileset.composition.isEmpty()) {
        stride = composedFrameTiles;
        composeFrames(tileset, animation.frames,
                      {animation.step.x() * pitchOf(sheet).width(),
                       animation.step.y() * pitchOf(sheet).height()});
    }
    for (const TileRef tile : tiles) {
        QList<AnimationFrame> frames;
        for (int frame = 0; animation.frames > 1 && frame < animation.frames; ++frame)
            frames.append({tile.index() + frame * stride, animation.milliseconds});
        animateTile(project, tile, frames);
    }
}

void animateTile(Project& project, TileRef tile, const QList<AnimationFrame>& frames)
{
    Tileset* tileset = project.tileset(tile.tilesetId());
    if (!tileset || tileset->isBuiltIn() || !tileset->hasTile(tile.index()))
        throw Error(Tr::tr("Only the tiles of your own tilesets can be animated."));
    tileset->tiles[tile.index()].animation = frames;
    if (!tileset->isCollection && tileset->tiles[tile.index()] == TileData())
        tileset->tiles.remove(tile.index());
}

} // namespace mapwright
