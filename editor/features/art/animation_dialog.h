#pragma once

#include "core/render/tile_art.h"
#include "editor/features/art/art_widgets.h"

#include <QTimer>

class QLabel;

namespace mapwright {

class TileStrip;

/// Asks for the animation frames of one tile, and plays them.
class AnimationDialog : public ArtDialog {
    Q_OBJECT

public:
    /// Animates the first of `tiles`. If that tile has no animation yet and there are several
    /// tiles, they are suggested as its frames.
    AnimationDialog(QWidget& parent, const Project& project, const QList<TileRef>& tiles);

    const QList<AnimationFrame>& frames() const { return m_frames; }

private:
    void append(const QList<TileRef>& tiles);
    void showFrames();
    void play(qsizetype frame);

    TileRef m_tile;
    TileArt m_art;
    QList<AnimationFrame> m_frames;
    TileStrip* m_strip;
    QLabel* m_screen;
    qsizetype m_playing = 0;
    QTimer m_clock;
};

} // namespace mapwright
