#pragma once

#include "core/render/tile_art.h"
#include "editor/features/art/art_widgets.h"

class QLabel;
class QListWidget;

namespace mapwright {

class Form;
class TilePicker;
class TileStrip;

/// Assigns tiles to each mask of a terrain, and shows what is drawn for masks without tiles.
class MaskDialog : public ArtDialog {
    Q_OBJECT

public:
    MaskDialog(QWidget& parent, Project project, const Level& level, const Terrain& terrain);

    /// Returns the look to pass to applyMasks().
    const Look& look() const { return m_look; }

private:
    QWidget* makeMasks();
    QWidget* makeTiles();
    int currentMask() const;
    void setKind(Look::Kind kind);
    void takePick();
    void changeVariants(const std::function<void(QList<TileVariant>&)>& change);
    QPixmap pictureOf(int mask);
    void showLook();
    void showMask();

    Project m_project;
    QSize m_tileSize;
    TileArt m_art;
    Look m_look;
    /// `m_look` with the masks that its symmetry fills.
    Look m_shown;
    /// The tiles entered for the other kinds, kept in case the user switches back.
    QMap<Look::Kind, QMap<int, QList<TileVariant>>> m_setAside;
    Form* m_form = nullptr;
    QListWidget* m_masks = nullptr;
    QLabel* m_summary = nullptr;
    QLabel* m_sample = nullptr;
    QLabel* m_about = nullptr;
    TilePicker* m_picker = nullptr;
    TileStrip* m_variants = nullptr;
    QWidget* m_ok = nullptr;
};

} // namespace mapwright
