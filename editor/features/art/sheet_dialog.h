#pragma once

#include "core/themes/level_art.h"
#include "core/themes/look_sample.h"
#include "editor/features/art/art_widgets.h"

class QCheckBox;
class QLabel;
class QPushButton;
class QTreeWidget;

namespace mapwright {

class LayoutChooser;
class LevelPreview;
class SheetView;

/// Cuts an image into tiles, and gives its blocks to terrains and its tiles to entities. It changes
/// nothing itself.
class SheetDialog : public ArtDialog {
    Q_OBJECT

public:
    /// The result if the user wants the image whole.
    static constexpr int asImageLayer = 2;

    /// Throws Error if the file is no image.
    SheetDialog(QWidget& parent, Project project, int levelId, const QString& path);

    const SheetPlan& plan() const { return m_plan; }

private:
    /// A terrain or an entity type.
    struct Target {
        QString key;
        QString name;
        bool isEntity = false;
        /// What the user pointed at; null if it takes nothing from this sheet.
        QRect pointedAt;
        /// Of a terrain: those tiles in every layout, and which of them counts.
        QList<LayoutSample> samples;
        int layout = -1;
    };

    QWidget* makeTargets();
    QWidget* makeSheet();
    QWidget* makeLayouts();
    Target& target();
    Tileset cut() const;
    QList<QImage> tilesIn(const QRect& places) const;

    void recut();
    void pointAt(const QRect& places);
    void sample(Target& target, const QRect& places) const;
    /// Changes the block of the current terrain's layout, unless it could then not be cut.
    void changeBlock(const std::function<void(SheetBlock&)>& change);
    void replan();
    void showOutcome(const Project& outcome);
    void showTarget();

    Project m_project;
    int m_levelId;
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
    QCheckBox* m_setsTileSize = nullptr;
    QPushButton* m_ok = nullptr;
};

} // namespace mapwright
