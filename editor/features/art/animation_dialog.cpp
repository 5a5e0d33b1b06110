#include "editor/features/art/animation_dialog.h"

#include "editor/features/art/tile_strip.h"
#include "editor/ui/widgets/basics.h"
#include "editor/ui/widgets/discard_guard.h"
#include "editor/ui/widgets/legend_icons.h"
#include "editor/ui/widgets/tile_picker.h"

namespace mapwright {

AnimationDialog::AnimationDialog(QWidget& parent, const Project& project,
                                 const QList<TileRef>& tiles)
    : ArtDialog(&parent), m_tile(tiles.first()), m_art(project, QSize(16, 16)),
      m_strip(new TileStrip(Tr::tr("Frames"), Tr::tr("Duration"), 0, 600'000, Tr::tr(" ms"))),
      m_screen(new QLabel)
{
    const Tileset& tileset = *project.tileset(m_tile.tilesetId());
    auto* picker = new TilePicker({tileset}, 32);
    m_screen->setAccessibleName(Tr::tr("Preview"));
    fillDialog(*this, Tr::tr("Animate tile %1").arg(m_tile.index()),
               stacked({picker,
                        plainLabel(Tr::tr("Click tiles, or drag over several, to add them as "
                                          "frames. A tile with no frames is not animated."),
                                   "note"),
                        inRow({m_screen, m_strip}, m_strip)},
                       picker));
    resize(QSize(660, 560).boundedTo(parent.size()));

    connect(picker, &TilePicker::pickChanged, this,
            [this, picker] { append(picker->pickedTiles()); });
    connect(m_strip, &TileStrip::numberEntered, this, [this](int frame, int milliseconds) {
        m_frames[frame].milliseconds = milliseconds;
        showFrames();
    });
    connect(m_strip, &TileStrip::removalRequested, this, [this](int frame) {
        m_frames.removeAt(frame);
        showFrames();
    });
    m_clock.setSingleShot(true);
    connect(&m_clock, &QTimer::timeout, this, [this] { play((m_playing + 1) % m_frames.size()); });

    m_frames = tileset.tiles.value(m_tile.index()).animation;
    append(m_frames.isEmpty() && tiles.size() > 1 ? tiles : QList<TileRef>());
    askBeforeDiscardingChanges(*this, [this] { return m_frames; });
}

void AnimationDialog::append(const QList<TileRef>& tiles)
{
    constexpr int defaultDuration = 200;
    const int milliseconds = m_frames.isEmpty() ? defaultDuration : m_frames.last().milliseconds;
    for (const TileRef tile : tiles)
        m_frames.append({tile.index(), milliseconds});
    showFrames();
}

void AnimationDialog::showFrames()
{
    QList<TileStrip::Entry> entries;
    for (const AnimationFrame& frame : std::as_const(m_frames))
        entries.append(
            {pixelIcon(m_art.tile({m_tile.tilesetId(), frame.tile})), frame.milliseconds});
    m_strip->setEntries(entries);
    play(0);
}

void AnimationDialog::play(qsizetype frame)
{
    const AnimationFrame shown = m_frames.value(frame, {m_tile.index()});
    m_playing = frame;
    m_screen->setPixmap(onCheckerboard(m_art.tile({m_tile.tilesetId(), shown.tile}), {64, 64}));
    m_clock.stop();
    if (shown.milliseconds > 0)
        m_clock.start(shown.milliseconds);
}

} // namespace mapwright
