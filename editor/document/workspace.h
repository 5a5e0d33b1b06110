#pragma once

#include "core/generate/frame.h"
#include "editor/document/document.h"
#include "editor/document/options.h"

namespace mapwright {

/// What the user is working on and with: the current level and layer, the selection, the ink, and
/// whatever the canvas shows in place of the level. None of it is saved or undone.
class Workspace : public QObject {
    Q_OBJECT

public:
    enum Change {
        Content = 1 << 0,
        CurrentLevel = 1 << 1,
        CurrentLayer = 1 << 2,
        Selection = 1 << 3,
        InkChoice = 1 << 4,
        Options = 1 << 5,
        View = 1 << 6,
        Stroke = 1 << 7,
        Preview = 1 << 8,
    };
    Q_DECLARE_FLAGS(Changes, Change)
    using LevelChange = std::function<void(Level&)>;

    explicit Workspace(Document& document);

    /// Calls `react` after each of the given changes, for as long as `context` lives.
    void on(Changes changes, QObject* context, const std::function<void()>& react) const;

    Document& document() const { return m_document; }
    const Project& project() const { return m_document.project(); }
    const Legend& legend() const { return project().legend; }

    /// With no project open, level() has no cells and no layers.
    bool hasLevel() const { return m_levelId != 0; }
    const Level& level() const;
    /// Takes a sheetId() too.
    void setLevel(int id);

    /// The open prefab, or null. While there is one, level() is its sheet (core/prefabs/sheet.h):
    /// edits and strokes go to the prefab, and the level's id is a sheetId(), which the project
    /// does not know.
    const Prefab* prefab() const;
    int prefabIndex() const { return sheetId(m_levelId); }
    /// From a prefab's index to a negative number that serves as a level's id, and back.
    static int sheetId(int index) { return -1 - index; }
    /// The current level, or while a prefab is open the one to go back to.
    const Level& homeLevel() const;
    /// The prefab as a level, in the look of the home level.
    Level sheetFor(const Prefab& prefab) const;

    int layerId() const { return m_layerIds.value(m_levelId); }
    const Layer* layer() const { return level().layer(layerId()); }
    void setLayer(int id);

    const QRegion& selectedCells() const { return m_cells; }
    void selectCells(const QRegion& cells);
    /// Selects where an edit has just put something, until that is undone.
    void selectResult(const QRegion& cells);
    /// The layers that the selected cells are in.
    QList<int> selectedLayers() const;
    const QList<ObjectRef>& selectedObjects() const { return m_objects; }
    void selectObjects(const QList<ObjectRef>& objects);

    Ink ink() const { return m_ink; }
    TerrainId terrain() const { return m_terrain; }
    const Clip& stamp() const { return m_stamp; }
    const QString& entityType() const { return m_entityType; }
    void chooseTerrain(TerrainId id);
    void chooseStamp(const Clip& stamp);
    void chooseEntityType(const QString& key);

    const ToolOptions& options() const { return m_options; }
    void setOptions(const ToolOptions& options);
    const ViewOptions& view() const { return m_view; }
    void setView(const ViewOptions& view);

    // If a change given to any of these throws Error, nothing changes and the user is told why.

    bool editProject(const QString& label, const std::function<void(Project&)>& change,
                     int mergeId = Document::noMerge);
    bool edit(const QString& label, const LevelChange& change, int mergeId = Document::noMerge);
    bool editPrefab(const QString& label, const std::function<void(Prefab&)>& change,
                    int mergeId = Document::noMerge);

    /// A stroke is an edit in the making: it shows, but the document gets it only when committed.
    bool extendStroke(const LevelChange& change);
    bool replaceStroke(const LevelChange& change);
    void commitStroke(const QString& label);
    void cancelStroke();
    /// While a tool has the mouse button, nothing may change the level behind its back.
    void setHeld(bool isHeld);
    bool isHeld() const { return m_isHeld; }
    bool isStroking() const { return m_stroke.has_value(); }
    const Level& strokeLevel() const { return m_stroke ? *m_stroke : level(); }

    /// Shows what a click would do. A change that throws Error shows nothing.
    void showGhost(const LevelChange& change);
    void hideGhost();
    /// Shows a frame of the timeline, or with null the level again.
    void showFrame(const Frame* frame);
    const FrameMarks* frameMarks() const { return m_frame ? &m_frameMarks : nullptr; }
    const Level& shownLevel() const;

signals:
    void changed(mapwright::Workspace::Changes changes);
    /// Something for the user to read, in plain text.
    void said(const QString& message);
    void jumpRequested(QPoint cell);
    void released();

private:
    bool exists(int levelId) const;
    /// Says whether that is another level or prefab.
    bool goTo(int levelId);
    void followDocument(int levelId);
    /// Makes the sheet anew, and says so, unless it still shows the open prefab.
    bool renewSheet();
    void applyTo(Level& draft, const LevelChange& change) const;
    /// Drops or replaces whatever refers to something that is gone.
    Changes settle();
    bool attempt(const std::function<void()>& work);
    bool strokeFrom(Level draft, const LevelChange& change);

    Document& m_document;
    int m_levelId = 0;
    int m_homeId = 0;
    /// Where to go if the open prefab vanishes, as it does when adding it is undone.
    int m_formerId = 0;
    /// Kept from edit to edit, so that its entities keep their ids.
    Level m_sheet;
    QHash<int, int> m_layerIds;
    QRegion m_cells;
    bool m_areCellsAResult = false;
    QList<ObjectRef> m_objects;
    Ink m_ink = Ink::Terrain;
    TerrainId m_terrain = 0;
    Clip m_stamp;
    QString m_entityType;
    ToolOptions m_options;
    ViewOptions m_view;
    bool m_isHeld = false;
    std::optional<Level> m_stroke;
    std::optional<Level> m_ghost;
    std::optional<Level> m_frame;
    FrameMarks m_frameMarks;
};

Q_DECLARE_OPERATORS_FOR_FLAGS(Workspace::Changes)

} // namespace mapwright
