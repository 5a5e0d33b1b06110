#pragma once

#include "core/themes/level_art.h"
#include "core/themes/look_sample.h"
#include "editor/features/art/art_widgets.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QPushButton;
class QTreeWidget;

namespace mapwright {

class LayoutChooser;
class LevelPreview;
class SheetView;

/// Cuts an image into tiles, and assigns blocks to terrains and tiles to entities. It does not
/// change the project.
class SheetDialog : public ArtDialog {
    Q_OBJECT

public:
    /// The dialog result if the user wants the whole image as a layer.
    static constexpr int asImageLayer = 2;

    /// Throws Error if the file is not an image.
    SheetDialog(QWidget& parent, Project project, int levelId, const QString& path);

    const SheetPlan& plan() const { return m_plan; }

private:
    /// A terrain or an entity type.
    struct Target {
        QString key;
        QString name;
        bool isEntity = false;
        /// The tiles that the user selected. Null if the target uses nothing from this sheet.
        QRect pointedAt;
        /// For a terrain: the selected tiles in every layout, and the index of the layout in use.
        QList<LayoutSample> samples;
        int layout = -1;
    };

    QWidget* makeTargets();
    QWidget* makeSheet();
    QWidget* makeGridRow(QComboBox* zoom);
    QWidget* makeTransparencyRow();
    QWidget* makeLayouts();
    Target& target();
    Tileset cut() const;
    QList<QImage> tilesIn(const QRect& places) const;

    void setTransparentColour(const QColor& colour);
    /// Warns of blank tiles. Returns false if something would be drawn with nothing else.
    bool checkBlankTiles();
    void recut();
    void pointAt(const QRect& places);
    void sample(Target& target, const QRect& places) const;
    /// Changes the block of the current terrain's layout, unless the new block cannot be cut.
    void changeBlock(const std::function<void(SheetBlock&)>& change);
    void replan();
    void showOutcome(const Project& outcome);
    void showTarget();

    Project m_project;
    int m_levelId;
    /// The file's picture, and the same without its transparent colour.
    QImage m_original;
    QImage m_image;
    SheetPlan m_plan;
    QList<Target> m_targets;
    QTreeWidget* m_list = nullptr;
    QPushButton* m_clear = nullptr;
    SheetView* m_view = nullptr;
    LayoutChooser* m_layouts = nullptr;
    LevelPreview* m_levelPreview = nullptr;
    QLabel* m_hint = nullptr;
    QLabel* m_failure = nullptr;
    std::function<void()> m_showTransparency;
    QCheckBox* m_setsTileSize = nullptr;
    QPushButton* m_ok = nullptr;
};

} // namespace mapwright
