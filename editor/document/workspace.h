#pragma once

#include "editor/document/current_target.h"
#include "editor/document/inks.h"
#include "editor/document/level_selection.h"
#include "editor/document/long_work.h"
#include "editor/document/previews.h"

namespace mapwright {

/// The user's editing state: the open level or prefab, the current layer, the selection, the inks
/// and the previews. This state is not saved or undone. Tools and panels edit through this class.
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
    using LevelChange = Previews::LevelChange;

    explicit Workspace(Document& document);

    /// Calls `react` after each of the given changes, for as long as `context` lives.
    void on(Changes changes, QObject* context, const std::function<void()>& react) const;

    Document& document() const { return m_document; }
    const Project& project() const { return m_document.project(); }
    const Legend& legend() const { return project().legend; }

    const CurrentTarget& current() const { return m_current; }
    EditTarget target() const { return m_current.target(); }
    /// Returns whether a level or a prefab is open.
    bool hasLevel() const { return !target().isNone(); }
    /// Returns the open level, or the open prefab as a level.
    const Level& level() const { return m_current.level(); }
    /// Returns the open prefab, or null.
    const Prefab* prefab() const { return m_current.prefab(); }
    /// These two do nothing if there is no such level or prefab.
    void open(EditTarget target);
    void setLevel(int id) { open(EditTarget::level(id)); }

    int layerId() const { return m_layerIds.value(target()); }
    const Layer* layer() const { return level().layer(layerId()); }
    void setLayer(int id);

    LevelSelection& selection() { return m_selection; }
    const LevelSelection& selection() const { return m_selection; }
    Inks& inks() { return m_inks; }
    const Inks& inks() const { return m_inks; }
    Previews& previews() { return m_previews; }
    const Previews& previews() const { return m_previews; }

    const ToolOptions& options() const { return m_options; }
    void setOptions(const ToolOptions& options);
    const ViewOptions& view() const { return m_view; }
    void setView(const ViewOptions& view);

    /// Runs `work`. If it throws Error, shows the message in the status bar and returns false.
    bool attempt(const std::function<void()>& work);
    /// Each of these three makes one undo step through attempt().
    bool editProject(const QString& label, const std::function<void(Project&)>& change,
                     int mergeId = Document::noMerge);
    /// Changes the open level, or the drawing of the open prefab.
    bool edit(const QString& label, const LevelChange& change, int mergeId = Document::noMerge);
    bool editPrefab(const QString& label, const std::function<void(Prefab&)>& change,
                    int mergeId = Document::noMerge);

    LongWork& longWork() { return m_longWork; }
    /// Works like edit(), for a change that may take long. `change` runs on another thread and may
    /// run twice, so it must access only the values that it has captured. Also returns false if the
    /// user cancels it.
    bool longEdit(const QString& label, const LevelChange& change);
    /// Works like longEdit(), and returns what `change` returns, or nullopt.
    template <typename LongChange>
    auto resultOfLongEdit(const QString& label, LongChange change)
    {
        using Result = std::optional<std::invoke_result_t<LongChange, Level&>>;
        const auto result = std::make_shared<Result>();
        const bool isDone = longEdit(label, [result, change = std::move(change)](Level& edited) {
            *result = change(edited);
        });
        return isDone ? std::move(*result) : Result();
    }
    /// Runs LongWork::resultOf() through attempt().
    template <typename Work>
    auto resultOfLongWork(const QString& label, const Work& work)
    {
        std::optional<std::invoke_result_t<Work>> result;
        attempt([&] { result = m_longWork.resultOf(label, work); });
        return result;
    }

    /// Sets whether a tool is holding the mouse button.
    void setHeld(bool isHeld);
    /// Returns true while a tool holds the mouse button, or long work runs. Nothing else may change
    /// the level until released().
    bool isHeld() const { return m_isHeld || m_longWork.isRunning(); }

signals:
    void changed(mapwright::Workspace::Changes changes);
    /// Plain text for the status bar.
    void statusMessage(const QString& message);
    void jumpRequested(QPoint cell);
    void released();

private:
    void followDocument(EditTarget affected);
    /// These two return what has changed.
    Changes switchTo(EditTarget target);
    Changes dropDeleted();

    Document& m_document;
    LongWork m_longWork;
    CurrentTarget m_current{m_document};
    QHash<EditTarget, int> m_layerIds;
    LevelSelection m_selection{*this};
    Inks m_inks{*this};
    Previews m_previews{*this};
    ToolOptions m_options;
    ViewOptions m_view;
    bool m_isHeld = false;
};

Q_DECLARE_OPERATORS_FOR_FLAGS(Workspace::Changes)

} // namespace mapwright
